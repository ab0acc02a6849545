#include "server/http/json/message_reader.h"

#include <nlohmann/json.hpp>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "server/http/json/message_builder.h"
#include "server/store/status.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

using Scalar = MessageBuilder::Scalar;

// The parser keeps all the text since the last string or number began, and makes copies of up to
// eight times its size for an error. It also takes a zero byte for the end.
absl::Status CheckText(absl::string_view json) {
  constexpr size_t kMaxStretch = size_t{1} << 20;
  if (json.empty()) return absl::InvalidArgumentError("the body is empty; an empty request is {}");
  if (absl::StrContains(json, '\0')) {
    return absl::InvalidArgumentError("the body has a zero byte; JSON must be UTF-8, not UTF-16");
  }
  size_t start = 0;
  bool is_in_string = false;
  for (size_t i = 0; i < json.size(); ++i) {
    if (is_in_string) {
      is_in_string = json[i] != '"';
      if (json[i] == '\\') ++i;
    } else if (json[i] == '"') {
      is_in_string = true;
      start = i;
    } else if (i > 0 && absl::ascii_isdigit(json[i]) && !absl::ascii_isdigit(json[i - 1])) {
      start = i;
    }
    if (i - start > kMaxStretch) {
      return absl::ResourceExhaustedError(
          absl::StrCat("the JSON has a string, number or gap of more than ", kMaxStretch,
                       " bytes, from its byte ", start));
    }
  }
  return absl::OkStatus();
}

// The parser's names.
struct Events {
  bool null() { return builder.Value(Scalar::kNull, "null"); }
  bool boolean(bool value) { return builder.Value(Scalar::kBool, value ? "true" : "false"); }
  bool number_unsigned(uint64_t value) { return Number(absl::AlphaNum(value).Piece()); }
  // Only for one with a minus sign.
  bool number_integer(int64_t value) {
    return value == 0 ? Number("-0") : Number(absl::AlphaNum(value).Piece());
  }
  bool number_float(double /*value*/, const std::string& text) { return Number(text); }
  bool string(const std::string& text) { return builder.Value(Scalar::kString, text); }
  static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool start_object(size_t /*size*/) { return builder.OpenObject(); }
  bool key(const std::string& name) { return builder.Key(name); }
  bool end_object() { return builder.CloseObject(); }
  bool start_array(size_t /*size*/) { return builder.OpenList(); }
  bool end_array() { return builder.CloseList(); }

  bool parse_error(size_t /*offset*/, const std::string& /*token*/, const std::exception& error) {
    constexpr size_t kMaxCauseBytes = 300;
    // After the library's own name for it.
    absl::string_view cause = error.what();
    cause = cause.substr(cause.find("] ") + 2, kMaxCauseBytes);
    const std::string path = builder.path();
    syntax_fault = absl::InvalidArgumentError(absl::StrCat(
        path.empty() ? "the request" : path, " is not valid JSON: ", Printable(cause)));
    return false;
  }

  bool Number(absl::string_view text) { return builder.Value(Scalar::kNumber, text); }

  MessageBuilder builder;
  absl::Status syntax_fault{};
};

}  // namespace

absl::StatusOr<std::string> ReadJsonMessage(absl::string_view json,
                                            const google::protobuf::Descriptor& type,
                                            size_t max_bytes) {
  HULLWIRE_RETURN_IF_ERROR(CheckText(json));
  Events events{{type, max_bytes}};
  if (nlohmann::json::sax_parse(json.data(), json.data() + json.size(), &events)) {
    return std::move(events.builder.bytes());
  }
  return events.syntax_fault.ok() ? events.builder.fault() : events.syntax_fault;
}

}  // namespace hullwire::server
