#pragma once

#include <google/protobuf/descriptor.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"

namespace hullwire::server {

// Encodes a message as a JSON parser reports it, by the proto3 mapping. It keeps nothing but the
// encoded bytes and the path to where it is, which is as short as the contract is shallow.
class MessageBuilder {
 public:
  enum class Scalar : uint8_t { kNull, kBool, kNumber, kString };

  MessageBuilder(const google::protobuf::Descriptor& type, size_t max_bytes)
      : type_(type), max_bytes_(max_bytes) {}

  // Each is false at the first fault.
  bool OpenObject();
  bool Key(absl::string_view name);
  bool CloseObject();
  bool OpenList();
  bool CloseList();
  // `text` is the literal, or a string's contents.
  bool Value(Scalar kind, absl::string_view text);

  const absl::Status& fault() const { return fault_; }
  // As in "entries[2].shape", in the contract's spelling. Empty outside any field.
  std::string path() const;
  std::string& bytes() { return bytes_; }

 private:
  using FieldDescriptor = google::protobuf::FieldDescriptor;

  struct Object {
    const google::protobuf::Descriptor* type;
    // Where its bytes start.
    size_t start;
    std::vector<const FieldDescriptor*> named{};
    std::vector<const FieldDescriptor*> chosen{};
    // Whose value is being read.
    const FieldDescriptor* field = nullptr;
    bool is_in_list = false;
    size_t index = 0;
    size_t column_start = 0;
  };

  // These two come before and after each value that is not a list or null.
  bool Begin(const char* found);
  bool End();
  bool PutText(absl::string_view text);
  void PutNumber(uint64_t bits);
  // Puts the current field's key and length before the bytes from `start` on.
  void Enclose(size_t start);
  bool FailKind(absl::string_view found);
  bool Fail(absl::string_view cause);

  const google::protobuf::Descriptor& type_;
  size_t max_bytes_;
  std::vector<Object> open_;
  std::string bytes_;
  absl::Status fault_;
};

}  // namespace hullwire::server
