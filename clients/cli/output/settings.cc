#include "clients/cli/output/settings.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "clients/cli/text/numbers.h"

namespace hullwire::cli {
namespace {

using Field = google::protobuf::FieldDescriptor;
using google::protobuf::Message;

// In lower case and without its prefix. Each enum's 0 means the same as its 1.
Json EnumName(const Field& field, int number) {
  const auto* value = field.enum_type()->FindValueByNumber(number == 0 ? 1 : number);
  if (value == nullptr) return number;
  const std::string unspecified(field.enum_type()->value(0)->name());
  return absl::AsciiStrToLower(std::string(value->name()).substr(unspecified.rfind('_') + 1));
}

Json Value(const Message& message, const Field& field) {
  const auto& reflection = *message.GetReflection();
  if (field.has_presence() && !reflection.HasField(message, &field)) return nullptr;
  switch (field.cpp_type()) {
    case Field::CPPTYPE_BOOL:
      return reflection.GetBool(message, &field);
    case Field::CPPTYPE_UINT32:
      return reflection.GetUInt32(message, &field);
    case Field::CPPTYPE_FLOAT:
      return JsonFloat(reflection.GetFloat(message, &field));
    case Field::CPPTYPE_DOUBLE:
      return reflection.GetDouble(message, &field);
    case Field::CPPTYPE_ENUM:
      return EnumName(field, reflection.GetEnumValue(message, &field));
    case Field::CPPTYPE_MESSAGE:
      return SettingsJson(reflection.GetMessage(message, &field));
    default:
      return nullptr;
  }
}

std::string Text(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (value.is_number_float()) return Rounded(value.get<double>());
  if (!value.is_array()) return value.dump();
  std::vector<std::string> items;
  for (const Json& item : value) items.push_back(Text(item));
  return absl::StrCat("(", absl::StrJoin(items, ", "), ")");
}

// What it means when it is left out, so that it is not worth showing. A gravity of 0 is not.
bool IsPlain(const std::string& name, const Json& value) {
  if (name.ends_with("_combine")) return value == "average";
  return (name.ends_with("velocity") || name == "anchor") && value == Json{0, 0, 0};
}

}  // namespace

Json SettingsJson(const Message& message) {
  const auto* type = message.GetDescriptor();
  const bool as_array = type == v1::Vec3::descriptor() || type == v1::Quat::descriptor();
  Json json = as_array ? Json::array() : Json::object();
  for (int i = 0; i < type->field_count(); ++i) {
    const Field& field = *type->field(i);
    (as_array ? json.emplace_back() : json[std::string(field.name())]) = Value(message, field);
  }
  return json;
}

std::vector<std::string> SettingsWords(const Message& message,
                                       std::initializer_list<std::string_view> skipped) {
  std::vector<const Field*> fields;
  message.GetReflection()->ListFields(message, &fields);
  std::vector<std::string> words;
  for (const Field* field : fields) {
    const std::string name(field->name());
    const Json value = Value(message, *field);
    if (std::ranges::count(skipped, name) > 0 || IsPlain(name, value)) continue;
    std::string word = absl::StrReplaceAll(name, {{"_", " "}});
    if (value.is_object()) {
      const auto inner = SettingsWords(message.GetReflection()->GetMessage(message, field));
      if (inner.empty() && name.starts_with("lock_")) continue;
      if (!inner.empty()) absl::StrAppend(&word, " (", absl::StrJoin(inner, ", "), ")");
    } else if (!value.is_boolean()) {
      absl::StrAppend(&word, " ", Text(value));
    }
    words.push_back(word);
  }
  return words;
}

}  // namespace hullwire::cli
