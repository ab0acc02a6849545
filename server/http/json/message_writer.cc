#include "server/http/json/message_writer.h"

#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"
#include "server/http/json/numbers.h"
#include "server/telemetry/text.h"
#include "server/wire/field_scanner.h"

namespace hullwire::server {

using google::protobuf::FieldDescriptor;

JsonMessageWriter::JsonMessageWriter(const google::protobuf::Descriptor& type,
                                     absl::string_view bytes)
    : open_{{&type, bytes}} {}

absl::Status JsonMessageWriter::Append(size_t size, std::string& json) {
  if (!has_started_) json += '{';
  has_started_ = true;
  while (!open_.empty() && json.size() < size) {
    Object& object = open_.back();
    bool is_sound = true;
    if (!object.column.empty()) {
      json += ',';
      is_sound = TakeNumberAsJson(*object.field, object.column, json);
    } else if (!object.rest.empty()) {
      is_sound = AppendField(json);
    } else {
      json += object.field != nullptr && object.field->is_repeated() ? "]}" : "}";
      open_.pop_back();
    }
    if (!is_sound) {
      return absl::InternalError(absl::StrCat("a malformed ", open_.back().type->name()));
    }
  }
  return absl::OkStatus();
}

bool JsonMessageWriter::AppendField(std::string& json) {
  Object& object = open_.back();
  absl::string_view value = object.rest;
  WireField field;
  if (!TakeField(object.rest, field)) return false;
  const FieldDescriptor* declared = object.type->FindFieldByNumber(static_cast<int>(field.number));
  if (declared == nullptr) return false;
  const bool is_packed = declared->is_packable() && field.type == WireType::kDelimited;
  if (is_packed && field.payload.empty()) return true;

  if (declared == object.field) {
    if (!declared->is_repeated()) return false;
    json += ',';
  } else {
    if (object.field != nullptr) json += object.field->is_repeated() ? "]," : ",";
    absl::StrAppend(&json, "\"", declared->json_name(), declared->is_repeated() ? "\":[" : "\":");
    object.field = declared;
  }

  switch (declared->type()) {
    case FieldDescriptor::TYPE_MESSAGE:
      json += '{';
      open_.push_back({declared->message_type(), field.payload});
      return true;
    case FieldDescriptor::TYPE_STRING:
      json += JsonString(field.payload);
      return true;
    case FieldDescriptor::TYPE_BYTES:
      absl::StrAppend(&json, "\"", absl::Base64Escape(field.payload), "\"");
      return true;
    default:
      if (is_packed) {
        object.column = field.payload;
        return TakeNumberAsJson(*declared, object.column, json);
      }
      uint64_t key = 0;
      return TakeVarint(value, key) && TakeNumberAsJson(*declared, value, json);
  }
}

}  // namespace hullwire::server
