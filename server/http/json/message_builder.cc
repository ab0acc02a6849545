#include "server/http/json/message_builder.h"

#include <algorithm>

#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"
#include "server/http/json/numbers.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

using google::protobuf::FieldDescriptor;

void AppendVarint(uint64_t value, std::string& bytes) {
  for (; value >= 0x80; value >>= 7) bytes += static_cast<char>(value | 0x80);
  bytes += static_cast<char>(value);
}

void AppendKey(const FieldDescriptor& field, WireType type, std::string& bytes) {
  AppendVarint((static_cast<uint64_t>(field.number()) << 3) | static_cast<uint64_t>(type), bytes);
}

const char* KindOf(const FieldDescriptor& field) {
  switch (field.cpp_type()) {
    case FieldDescriptor::CPPTYPE_MESSAGE:
      return "an object";
    case FieldDescriptor::CPPTYPE_STRING:
      return "a string";
    case FieldDescriptor::CPPTYPE_BOOL:
      return "true or false";
    case FieldDescriptor::CPPTYPE_ENUM:
      return "a value's name";
    default:
      return "a number";
  }
}

}  // namespace

bool MessageBuilder::OpenObject() {
  if (open_.empty()) {
    open_.push_back({&type_, 0});
    return true;
  }
  const google::protobuf::Descriptor* type = open_.back().field->message_type();
  if (type == nullptr) return FailKind("an object");
  if (!Begin("an object")) return false;
  open_.push_back({type, bytes_.size()});
  return true;
}

bool MessageBuilder::Key(absl::string_view name) {
  Object& object = open_.back();
  const google::protobuf::Descriptor& type = *object.type;
  for (int i = 0; i < type.field_count(); ++i) {
    const FieldDescriptor* field = type.field(i);
    if (field->json_name() != name && field->name() != name) continue;
    object.field = field;
    if (std::ranges::count(object.named, field) > 0) return Fail("is given twice");
    object.named.push_back(field);
    return true;
  }
  std::string known;
  for (int i = 0; i < type.field_count(); ++i) {
    absl::StrAppend(&known, i == 0 ? "" : ", ", type.field(i)->name());
  }
  return Fail(absl::StrCat("has ", Quoted(name), ", which is no field of ", type.name(),
                           "; it has ", known.empty() ? "none" : known));
}

bool MessageBuilder::CloseObject() {
  const size_t start = open_.back().start;
  open_.pop_back();
  if (open_.empty()) return true;
  Enclose(start);
  return End();
}

bool MessageBuilder::OpenList() {
  if (open_.empty() || !open_.back().field->is_repeated() || open_.back().is_in_list) {
    return FailKind("a list");
  }
  Object& object = open_.back();
  object.is_in_list = true;
  object.index = 0;
  object.column_start = bytes_.size();
  return true;
}

bool MessageBuilder::CloseList() {
  Object& object = open_.back();
  if (object.field->is_packable() && object.index > 0) Enclose(object.column_start);
  object.is_in_list = false;
  return End();
}

bool MessageBuilder::Value(Scalar kind, absl::string_view text) {
  const char* const found = kind == Scalar::kNull     ? "null"
                            : kind == Scalar::kBool   ? "a boolean"
                            : kind == Scalar::kNumber ? "a number"
                                                      : "a string";
  if (open_.empty()) return FailKind(found);
  if (kind == Scalar::kNull) return open_.back().is_in_list ? FailKind(found) : End();
  if (!Begin(found)) return false;

  const FieldDescriptor& field = *open_.back().field;
  switch (field.cpp_type()) {
    case FieldDescriptor::CPPTYPE_MESSAGE:
      return FailKind(found);
    case FieldDescriptor::CPPTYPE_STRING:
      return kind == Scalar::kString ? PutText(text) && End() : FailKind(found);
    case FieldDescriptor::CPPTYPE_BOOL:
      if (kind != Scalar::kBool) return FailKind(found);
      PutNumber(text == "true" ? 1 : 0);
      return End();
    default:
      if (kind == Scalar::kBool) return FailKind(found);
      const absl::StatusOr<uint64_t> bits = ParseNumber(field, text);
      if (!bits.ok()) {
        return Fail(absl::StrCat("is ", Quoted(text), ", which ", bits.status().message()));
      }
      PutNumber(*bits);
      return End();
  }
}

bool MessageBuilder::Begin(const char* found) {
  Object& object = open_.back();
  if (object.field->is_repeated() && !object.is_in_list) return FailKind(found);
  const auto* const choice = object.field->containing_oneof();
  if (choice == nullptr) return true;
  const auto rival = std::ranges::find(object.chosen, choice, &FieldDescriptor::containing_oneof);
  if (rival != object.chosen.end()) {
    return Fail(absl::StrCat("cannot be given with ", (*rival)->name()));
  }
  object.chosen.push_back(object.field);
  return true;
}

bool MessageBuilder::End() {
  if (bytes_.size() > max_bytes_) {
    fault_ = absl::ResourceExhaustedError(absl::StrCat(
        path(), " takes the encoded request past the limit of ", max_bytes_, " bytes"));
    return false;
  }
  Object& object = open_.back();
  if (object.is_in_list) {
    ++object.index;
  } else {
    object.field = nullptr;
  }
  return true;
}

bool MessageBuilder::PutText(absl::string_view text) {
  const size_t start = bytes_.size();
  if (open_.back().field->type() == FieldDescriptor::TYPE_BYTES) {
    std::string decoded;
    if (!absl::Base64Unescape(text, &decoded) && !absl::WebSafeBase64Unescape(text, &decoded)) {
      return Fail("is not base64");
    }
    bytes_ += decoded;
  } else {
    bytes_.append(text.data(), text.size());
  }
  Enclose(start);
  return true;
}

void MessageBuilder::PutNumber(uint64_t bits) {
  const FieldDescriptor& field = *open_.back().field;
  const WireType type = NumberWireType(field);
  if (!field.is_repeated()) {
    if (bits == 0 && !field.has_presence()) return;
    AppendKey(field, type, bytes_);
  }
  if (type == WireType::kVarint) {
    AppendVarint(bits, bytes_);
  } else {
    bytes_.append(reinterpret_cast<const char*>(&bits), type == WireType::kFixed64 ? 8 : 4);
  }
}

void MessageBuilder::Enclose(size_t start) {
  std::string head;
  AppendKey(*open_.back().field, WireType::kDelimited, head);
  AppendVarint(bytes_.size() - start, head);
  bytes_.insert(start, head);
}

std::string MessageBuilder::path() const {
  std::string path;
  for (const Object& object : open_) {
    if (object.field == nullptr) break;
    absl::StrAppend(&path, path.empty() ? "" : ".", object.field->name());
    if (object.is_in_list) absl::StrAppend(&path, "[", object.index, "]");
  }
  return path;
}

bool MessageBuilder::FailKind(absl::string_view found) {
  const char* wanted = "an object";
  if (!open_.empty()) {
    const Object& object = open_.back();
    wanted = object.field->is_repeated() && !object.is_in_list ? "a list" : KindOf(*object.field);
  }
  return Fail(absl::StrCat("is ", found, "; it must be ", wanted));
}

bool MessageBuilder::Fail(absl::string_view cause) {
  const std::string where = path();
  fault_ =
      absl::InvalidArgumentError(absl::StrCat(where.empty() ? "the request" : where, " ", cause));
  return false;
}

}  // namespace hullwire::server
