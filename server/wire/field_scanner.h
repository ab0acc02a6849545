#pragma once

#include <cstddef>
#include <cstdint>

#include "absl/strings/string_view.h"

namespace hullwire::server {

enum class WireType : uint8_t { kVarint = 0, kFixed64 = 1, kDelimited = 2, kFixed32 = 5 };

// One field of an encoded protobuf message.
struct WireField {
  uint32_t number = 0;
  WireType type = WireType::kVarint;
  uint64_t varint = 0;
  absl::string_view payload;
};

// These take from the front of `bytes`, and are false where it is malformed or cut short.

inline bool TakeVarint(absl::string_view& bytes, uint64_t& value) {
  constexpr size_t kMaxBytes = 10;
  value = 0;
  for (size_t i = 0; i < bytes.size() && i < kMaxBytes; ++i) {
    const uint64_t byte = static_cast<uint8_t>(bytes[i]);
    value |= (byte & 0x7F) << (7 * i);
    if (byte < 0x80) {
      bytes.remove_prefix(i + 1);
      return i + 1 < kMaxBytes || byte <= 1;
    }
  }
  return false;
}

// Sets `field.number` if it gets that far, else leaves it 0.
inline bool TakeField(absl::string_view& bytes, WireField& field) {
  field = {};
  uint64_t key = 0;
  if (!TakeVarint(bytes, key) || key > UINT32_MAX || key < 8) return false;
  field.number = static_cast<uint32_t>(key >> 3);
  field.type = static_cast<WireType>(key & 7);

  uint64_t length = 0;
  switch (field.type) {
    case WireType::kVarint:
      return TakeVarint(bytes, field.varint);
    case WireType::kFixed64:
      length = 8;
      break;
    case WireType::kFixed32:
      length = 4;
      break;
    case WireType::kDelimited:
      if (!TakeVarint(bytes, length)) return false;
      break;
    default:
      return false;
  }
  if (length > bytes.size()) return false;
  field.payload = {bytes.data(), length};
  bytes.remove_prefix(length);
  return true;
}

}  // namespace hullwire::server
