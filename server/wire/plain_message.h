#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"
#include "server/store/status.h"
#include "server/wire/field_scanner.h"

namespace hullwire::server {

// Calls visit(payload) for each element of a list of strings or messages.
template <class Visit>
void ForEachElement(absl::string_view bytes, uint32_t number, Visit visit) {
  for (WireField field; TakeField(bytes, field);) {
    if (field.number == number) visit(field.payload);
  }
}

// The same, up to the first that fails. That is named by its place in the list called `name`.
template <class Visit>
absl::Status TryEachElement(absl::string_view bytes, uint32_t number, const char* name,
                            Visit visit) {
  size_t index = 0;
  for (WireField field; TakeField(bytes, field);) {
    if (field.number != number) continue;
    if (const absl::Status failure = visit(field.payload); !failure.ok()) {
      return Prefixed(absl::StrCat(name, "[", index, "]."), failure);
    }
    ++index;
  }
  return absl::OkStatus();
}

// A message's fields where they lie, in bytes that ScreenRequest has returned and that it borrows.
// A field that is absent reads as protobuf's default.
template <uint32_t kMost>
class PlainMessageUpTo {
 public:
  // Of the messages that are read this way.
  static constexpr uint32_t kMaxFieldNumber = kMost;
  static_assert(kMost < 32);

  explicit PlainMessageUpTo(absl::string_view bytes)
      : PlainMessageUpTo(bytes, 0, [](absl::string_view /*element*/) {}) {}
  // Also does ForEachElement, in the same pass.
  template <class Visit>
  PlainMessageUpTo(absl::string_view bytes, uint32_t list_number, Visit visit) {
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
  bool has_any_from(uint32_t number) const { return (present_ >> number) != 0; }
  uint64_t integer(uint32_t number) const { return has(number) ? fields_[number].count : 0; }
  bool flag(uint32_t number) const { return integer(number) != 0; }
  uint32_t word(uint32_t number) const { return static_cast<uint32_t>(integer(number)); }
  // The contract's values are core's plus one, and 0 stands for its default.
  template <class Enum>
  Enum choice(uint32_t number, Enum unspecified) const {
    return integer(number) == 0 ? unspecified : static_cast<Enum>(integer(number) - 1);
  }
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

using PlainMessage = PlainMessageUpTo<15>;
using WidePlainMessage = PlainMessageUpTo<24>;

}  // namespace hullwire::server
