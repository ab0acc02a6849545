#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "absl/strings/string_view.h"
#include "server/wire/field_scanner.h"

namespace hullwire::server {

// Calls visit(payload) for each element of a list of strings or messages.
template <class Visit>
void ForEachElement(absl::string_view bytes, uint32_t number, Visit visit) {
  for (WireField field; TakeField(bytes, field);) {
    if (field.number == number) visit(field.payload);
  }
}

// A message's fields where they lie, in bytes that ScreenRequest has returned and that it borrows.
// A field that is absent reads as protobuf's default.
class PlainMessage {
 public:
  // Of the messages that are read this way.
  static constexpr uint32_t kMaxFieldNumber = 15;

  explicit PlainMessage(absl::string_view bytes)
      : PlainMessage(bytes, 0, [](absl::string_view /*element*/) {}) {}
  // Also does ForEachElement, in the same pass.
  template <class Visit>
  PlainMessage(absl::string_view bytes, uint32_t list_number, Visit visit) {
    for (WireField field; TakeField(bytes, field);) {
      if (field.number == list_number) {
        visit(field.payload);
      } else if (field.number <= kMaxFieldNumber) {
        present_ |= 1U << field.number;
        const bool is_varint = field.type == WireType::kVarint;
        fields_[field.number] = {field.payload.data(),
                                 is_varint ? field.varint : field.payload.size()};
      }
    }
  }

  bool has(uint32_t number) const { return ((present_ >> number) & 1) != 0; }
  uint64_t integer(uint32_t number) const { return has(number) ? fields_[number].count : 0; }
  bool flag(uint32_t number) const { return integer(number) != 0; }
  // Of a string, a message or a packed column.
  absl::string_view bytes(uint32_t number) const {
    if (!has(number)) return {};
    return {fields_[number].data, fields_[number].count};
  }
  // A float, a double or a fixed-width integer.
  template <class T>
  T fixed(uint32_t number, T if_absent = 0) const {
    if (has(number)) std::memcpy(&if_absent, fields_[number].data, sizeof(T));
    return if_absent;
  }

 private:
  struct Field {
    const char* data;
    // A varint's value, else the size of `data`.
    uint64_t count;
  };

  uint32_t present_ = 0;
  std::array<Field, kMaxFieldNumber + 1> fields_{};
};

}  // namespace hullwire::server
