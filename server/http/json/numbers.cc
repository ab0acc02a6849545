#include "server/http/json/numbers.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstring>
#include <limits>
#include <optional>
#include <type_traits>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"

namespace hullwire::server {
namespace {

using google::protobuf::FieldDescriptor;

bool IsZigzag(const FieldDescriptor& field) {
  return field.type() == FieldDescriptor::TYPE_SINT32 ||
         field.type() == FieldDescriptor::TYPE_SINT64;
}

// from_chars alone would also take "inf" and "nan".
bool StartsAsNumber(absl::string_view text) {
  absl::ConsumePrefix(&text, "-");
  return !text.empty() && absl::ascii_isdigit(text.front());
}

template <class Real>
absl::StatusOr<uint64_t> ParseReal(absl::string_view text, const char* type) {
  using Bits = std::conditional_t<sizeof(Real) == 4, uint32_t, uint64_t>;
  using Range = std::numeric_limits<Real>;
  if (text == "NaN") return std::bit_cast<Bits>(Range::quiet_NaN());
  if (text == "Infinity") return std::bit_cast<Bits>(Range::infinity());
  if (text == "-Infinity") return std::bit_cast<Bits>(-Range::infinity());

  Real value = 0;
  const char* const end = text.data() + text.size();
  const std::from_chars_result parsed = std::from_chars(text.data(), end, value);
  if (!StartsAsNumber(text) || parsed.ptr != end) return absl::InvalidArgumentError("is no number");
  if (parsed.ec != std::errc()) {
    // Too small is rounding like any other.
    double wide = 0;
    if (!absl::SimpleAtod(text, &wide) || std::abs(wide) > 1) {
      return absl::InvalidArgumentError(absl::StrCat("is too large for a ", type));
    }
    value = static_cast<Real>(wide);
  }
  return std::bit_cast<Bits>(value);
}

// "1.50e2" as "150". It works on the digits, since a double would round some fractions away.
std::optional<std::string> WholeDigits(absl::string_view text) {
  // More than any integer has.
  constexpr int64_t kMaxZeros = 20;
  if (!StartsAsNumber(text)) return std::nullopt;
  const bool is_negative = absl::ConsumePrefix(&text, "-");
  const size_t exponent_at = std::min(text.find_first_of("eE"), text.size());
  int32_t exponent = 0;
  if (exponent_at < text.size() && !absl::SimpleAtoi(text.substr(exponent_at + 1), &exponent)) {
    return std::nullopt;
  }
  std::string digits(text.substr(0, exponent_at));
  int64_t zeros = exponent;
  if (const size_t point = digits.find('.'); point != std::string::npos) {
    digits.erase(point, 1);
    zeros -= static_cast<int64_t>(digits.size() - point);
  }
  if (!std::ranges::all_of(digits, absl::ascii_isdigit)) return std::nullopt;
  for (; digits.ends_with('0'); ++zeros) digits.pop_back();
  if (digits.empty()) return "0";
  if (zeros < 0) return std::nullopt;
  return absl::StrCat(is_negative ? "-" : "", digits, std::string(std::min(zeros, kMaxZeros), '0'));
}

template <class Integer>
absl::StatusOr<uint64_t> ParseInteger(absl::string_view text, bool is_zigzag = false) {
  Integer value = 0;
  const auto parses = [&](absl::string_view digits) {
    const char* const end = digits.data() + digits.size();
    const std::from_chars_result parsed = std::from_chars(digits.data(), end, value);
    return parsed.ec == std::errc() && parsed.ptr == end;
  };
  if (!parses(text)) {
    const std::optional<std::string> digits = WholeDigits(text);
    if (!digits) return absl::InvalidArgumentError("is no whole number");
    if (!parses(*digits)) {
      using Range = std::numeric_limits<Integer>;
      return absl::InvalidArgumentError(
          absl::StrCat("is not between ", Range::min(), " and ", Range::max()));
    }
  }
  const auto bits = static_cast<uint64_t>(value);
  return is_zigzag ? (bits << 1) ^ (0 - (bits >> 63)) : bits;
}

absl::StatusOr<uint64_t> ParseEnum(const google::protobuf::EnumDescriptor& type,
                                   absl::string_view text) {
  if (StartsAsNumber(text)) return ParseInteger<int32_t>(text);
  std::string names;
  for (int i = 0; i < type.value_count(); ++i) {
    if (type.value(i)->name() == text) return static_cast<uint64_t>(type.value(i)->number());
    absl::StrAppend(&names, i == 0 ? "" : ", ", type.value(i)->name());
  }
  return absl::InvalidArgumentError(absl::StrCat("is none of ", names));
}

template <class Number>
void AppendNumber(Number value, std::string& json) {
  if constexpr (std::is_floating_point_v<Number>) {
    if (!std::isfinite(value)) {
      json += std::isnan(value) ? "\"NaN\"" : value > 0 ? "\"Infinity\"" : "\"-Infinity\"";
      return;
    }
    // Many readers take "-0" for an integer, and drop its sign.
    if (value == 0 && std::signbit(value)) {
      json += "-0.0";
      return;
    }
  }
  // JavaScript's numbers cannot hold these.
  constexpr bool kIsQuoted = std::is_integral_v<Number> && sizeof value == 8;
  std::array<char, 32> digits{};
  if (kIsQuoted) json += '"';
  json.append(digits.data(),
              std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
  if (kIsQuoted) json += '"';
}

}  // namespace

WireType NumberWireType(const FieldDescriptor& field) {
  switch (field.type()) {
    case FieldDescriptor::TYPE_DOUBLE:
    case FieldDescriptor::TYPE_FIXED64:
    case FieldDescriptor::TYPE_SFIXED64:
      return WireType::kFixed64;
    case FieldDescriptor::TYPE_FLOAT:
    case FieldDescriptor::TYPE_FIXED32:
    case FieldDescriptor::TYPE_SFIXED32:
      return WireType::kFixed32;
    default:
      return WireType::kVarint;
  }
}

absl::StatusOr<uint64_t> ParseNumber(const FieldDescriptor& field, absl::string_view text) {
  switch (field.cpp_type()) {
    case FieldDescriptor::CPPTYPE_DOUBLE:
      return ParseReal<double>(text, "double");
    case FieldDescriptor::CPPTYPE_FLOAT:
      return ParseReal<float>(text, "float");
    case FieldDescriptor::CPPTYPE_INT32:
      return ParseInteger<int32_t>(text, IsZigzag(field));
    case FieldDescriptor::CPPTYPE_INT64:
      return ParseInteger<int64_t>(text, IsZigzag(field));
    case FieldDescriptor::CPPTYPE_UINT32:
      return ParseInteger<uint32_t>(text);
    case FieldDescriptor::CPPTYPE_UINT64:
      return ParseInteger<uint64_t>(text);
    case FieldDescriptor::CPPTYPE_ENUM:
      return ParseEnum(*field.enum_type(), text);
    default:
      return absl::InvalidArgumentError("is neither true nor false");
  }
}

bool TakeNumberAsJson(const FieldDescriptor& field, absl::string_view& bytes, std::string& json) {
  uint64_t bits = 0;
  if (const WireType type = NumberWireType(field); type != WireType::kVarint) {
    const size_t width = type == WireType::kFixed64 ? 8 : 4;
    if (bytes.size() < width) return false;
    std::memcpy(&bits, bytes.data(), width);
    bytes.remove_prefix(width);
  } else if (!TakeVarint(bytes, bits)) {
    return false;
  }
  if (IsZigzag(field)) bits = (bits >> 1) ^ (0 - (bits & 1));

  switch (field.cpp_type()) {
    case FieldDescriptor::CPPTYPE_DOUBLE:
      AppendNumber(std::bit_cast<double>(bits), json);
      break;
    case FieldDescriptor::CPPTYPE_FLOAT:
      AppendNumber(std::bit_cast<float>(static_cast<uint32_t>(bits)), json);
      break;
    case FieldDescriptor::CPPTYPE_INT64:
      AppendNumber(static_cast<int64_t>(bits), json);
      break;
    case FieldDescriptor::CPPTYPE_UINT64:
      AppendNumber(bits, json);
      break;
    case FieldDescriptor::CPPTYPE_UINT32:
      AppendNumber(static_cast<uint32_t>(bits), json);
      break;
    case FieldDescriptor::CPPTYPE_BOOL:
      json += bits != 0 ? "true" : "false";
      break;
    case FieldDescriptor::CPPTYPE_ENUM:
      if (const auto* value = field.enum_type()->FindValueByNumber(static_cast<int32_t>(bits))) {
        absl::StrAppend(&json, "\"", value->name(), "\"");
        break;
      }
      [[fallthrough]];
    default:
      AppendNumber(static_cast<int32_t>(bits), json);
  }
  return true;
}

}  // namespace hullwire::server
