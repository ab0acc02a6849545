#include "server/wire/request.h"

#include <google/protobuf/descriptor.h>

#include <memory>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "server/memory/refusal.h"
#include "server/store/status.h"
#include "server/telemetry/text.h"
#include "server/wire/field_scanner.h"

namespace hullwire::server {
namespace {

using google::protobuf::Descriptor;
using google::protobuf::FieldDescriptor;

WireType WireTypeOf(FieldDescriptor::Type type) {
  switch (type) {
    case FieldDescriptor::TYPE_DOUBLE:
    case FieldDescriptor::TYPE_FIXED64:
    case FieldDescriptor::TYPE_SFIXED64:
      return WireType::kFixed64;
    case FieldDescriptor::TYPE_FLOAT:
    case FieldDescriptor::TYPE_FIXED32:
    case FieldDescriptor::TYPE_SFIXED32:
      return WireType::kFixed32;
    case FieldDescriptor::TYPE_STRING:
    case FieldDescriptor::TYPE_BYTES:
    case FieldDescriptor::TYPE_MESSAGE:
      return WireType::kDelimited;
    default:
      return WireType::kVarint;
  }
}

// "name", or "name[2]" for an element of a list of which `earlier` holds two.
std::string StepName(const FieldDescriptor& declared, absl::string_view earlier) {
  if (!declared.is_repeated() || declared.is_packable()) return std::string(declared.name());
  size_t index = 0;
  for (WireField field; TakeField(earlier, field);) {
    if (std::cmp_equal(field.number, declared.number())) ++index;
  }
  return absl::StrCat(declared.name(), "[", index, "]");
}

// Each check is false at the first fault, whose path is then built on the way out. The contract has
// no message that contains itself, so the recursion is as shallow as the contract.
class Screen {
 public:
  explicit Screen(const Limits& limits) : limits_(limits) {}

  absl::Status Check(absl::string_view bytes, const Descriptor& message) {
    // What they are read into comes in pieces that are too small to refuse.
    constexpr size_t kMessageBytes = 128, kStringBytes = 48;
    if (CheckMessage(bytes, message)) {
      return CheckMemory(kMessageBytes * messages_ + kStringBytes * strings_);
    }
    return {code_, absl::StrCat(path_.empty() ? "the request" : path_, " ", fault_)};
  }

  // See ScreenRequest.
  bool is_plain() const { return is_plain_; }

 private:
  bool CheckMessage(absl::string_view bytes, const Descriptor& message) {
    uint64_t seen = 0;
    for (absl::string_view rest = bytes; !rest.empty();) {
      const size_t offset = bytes.size() - rest.size();
      WireField field;
      const bool whole = TakeField(rest, field);
      const FieldDescriptor* declared = message.FindFieldByNumber(static_cast<int>(field.number));
      if (declared == nullptr) return FailUnknown(field, whole, message, offset);
      if (!(whole ? CheckField(field, *declared) : FailMalformed())) {
        path_ = absl::StrCat(StepName(*declared, bytes.substr(0, offset)), path_.empty() ? "" : ".",
                             path_);
        return false;
      }
      NoteEncoding(field, *declared, seen);
    }
    return true;
  }

  void NoteEncoding(const WireField& field, const FieldDescriptor& declared, uint64_t& seen) {
    if (declared.is_repeated()) {
      if (!declared.is_packable()) return;
      is_plain_ &= field.type == WireType::kDelimited;
    }
    // The members of a oneof share a bit. Others that do so only cost a rewrite.
    const auto* const choice = declared.containing_oneof();
    const uint64_t bit =
        uint64_t{1} << ((choice != nullptr ? choice->field(0)->number() : declared.number()) % 64);
    is_plain_ &= (seen & bit) == 0;
    seen |= bit;
  }

  bool CheckField(const WireField& field, const FieldDescriptor& declared) {
    const FieldDescriptor::Type type = declared.type();
    if (field.type != WireTypeOf(type)) {
      if (field.type == WireType::kDelimited && declared.is_packable()) {
        return CheckPacked(field.payload, declared);
      }
      return Fail(absl::StrCat("does not parse: it is not encoded as ", declared.type_name()));
    }
    switch (type) {
      case FieldDescriptor::TYPE_MESSAGE:
        return Count(messages_, limits_.max_request_messages, "nested messages") &&
               CheckMessage(field.payload, *declared.message_type());
      case FieldDescriptor::TYPE_STRING:
        return Count(strings_, limits_.max_request_strings, "strings") &&
               (IsUtf8(field.payload) || Fail("is not valid UTF-8"));
      default:
        return field.type != WireType::kVarint || CheckInteger(field.varint, declared);
    }
  }

  bool CheckPacked(absl::string_view column, const FieldDescriptor& declared) {
    const WireType element = WireTypeOf(declared.type());
    if (element != WireType::kVarint) {
      const size_t width = element == WireType::kFixed64 ? 8 : 4;
      return column.size() % width == 0 ||
             Fail(absl::StrCat("does not parse: ", column.size(),
                               " bytes are not a whole number of ", declared.type_name(), "s"));
    }
    for (uint64_t value = 0; !column.empty();) {
      if (!TakeVarint(column, value)) return FailMalformed();
      if (!CheckInteger(value, declared)) return false;
    }
    return true;
  }

  // Protobuf would cut a value down to the field's 32 bits.
  bool CheckInteger(uint64_t bits, const FieldDescriptor& declared) {
    const auto value = static_cast<int64_t>(bits);
    const bool fits_int32 = std::in_range<int32_t>(value) || std::in_range<uint32_t>(value);
    switch (declared.type()) {
      case FieldDescriptor::TYPE_ENUM:
        return (fits_int32 &&
                declared.enum_type()->FindValueByNumber(static_cast<int>(value)) != nullptr) ||
               Fail(absl::StrCat("is ", value, ", which is no ", declared.enum_type()->name(),
                                 " that this server knows"));
      case FieldDescriptor::TYPE_INT32:
        return fits_int32 || Fail(absl::StrCat("is ", value, ", which does not fit in 32 bits"));
      case FieldDescriptor::TYPE_UINT32:
        return std::in_range<uint32_t>(bits) ||
               Fail(absl::StrCat("is ", bits, ", which does not fit in 32 bits"));
      default:
        return true;
    }
  }

  bool Count(size_t& count, size_t limit, const char* what) {
    if (++count <= limit) return true;
    code_ = absl::StatusCode::kResourceExhausted;
    return Fail(absl::StrCat("is past the limit of ", limit, " ", what, " in a request"));
  }

  bool FailUnknown(const WireField& field, bool whole, const Descriptor& message, size_t offset) {
    if (!whole) {
      return Fail(absl::StrCat("does not parse as ", message.name(), " at its byte ", offset));
    }
    return Fail(absl::StrCat("has field number ", field.number, ", which is no field of ",
                             message.name(), " that this server knows"));
  }

  bool FailMalformed() { return Fail("does not parse: it is malformed or cut short"); }

  bool Fail(std::string fault) {
    fault_ = std::move(fault);
    return false;
  }

  const Limits& limits_;
  bool is_plain_ = true;
  size_t strings_ = 0;
  size_t messages_ = 0;
  absl::StatusCode code_ = absl::StatusCode::kInvalidArgument;
  std::string path_;
  std::string fault_;
};

absl::Status Parse(absl::string_view bytes, google::protobuf::Message& request) {
  if (request.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()))) return absl::OkStatus();
  return absl::InvalidArgumentError(
      absl::StrCat("the request does not parse as ", request.GetDescriptor()->name()));
}

// As protobuf writes it, which for a contract without maps is in one way only.
absl::StatusOr<std::string> Rewrite(absl::string_view bytes,
                                    const google::protobuf::Message& kind) {
  const std::unique_ptr<google::protobuf::Message> request(kind.New());
  HULLWIRE_RETURN_IF_ERROR(Parse(bytes, *request));
  return request->SerializeAsString();
}

}  // namespace

absl::Status ParseRequest(absl::string_view bytes, const Limits& limits,
                          google::protobuf::Message& request) {
  HULLWIRE_RETURN_IF_ERROR(Screen(limits).Check(bytes, *request.GetDescriptor()));
  return WithinBudget([&] { return Parse(bytes, request); });
}

absl::StatusOr<absl::string_view> ScreenRequest(absl::string_view bytes, const Limits& limits,
                                                const google::protobuf::Message& kind,
                                                std::string& rewritten) {
  Screen screen(limits);
  HULLWIRE_RETURN_IF_ERROR(screen.Check(bytes, *kind.GetDescriptor()));
  if (screen.is_plain()) return bytes;
  absl::StatusOr<std::string> plain = WithinBudget([&] { return Rewrite(bytes, kind); });
  if (!plain.ok()) return plain.status();
  rewritten = *std::move(plain);
  return absl::string_view(rewritten);
}

bool SayTheSame(absl::string_view a, absl::string_view b, const google::protobuf::Message& kind) {
  const absl::StatusOr<std::string> plain_a = Rewrite(a, kind);
  return plain_a.ok() && plain_a == Rewrite(b, kind);
}

uint64_t PeekInteger(absl::string_view bytes, uint32_t number) {
  uint64_t value = 0;
  for (WireField field; TakeField(bytes, field);) {
    if (field.number == number && field.type == WireType::kVarint) value = field.varint;
  }
  return value;
}

}  // namespace hullwire::server
