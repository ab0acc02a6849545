// Numbers to and from the little-endian bytes of stored records.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <type_traits>
#include <vector>

#include "absl/strings/string_view.h"

namespace hullwire::server {

static_assert(std::endian::native == std::endian::little);

// The views borrow their argument.
template <class T>
  requires std::is_trivially_copyable_v<T>
absl::string_view BytesOf(const T& value) {
  return {reinterpret_cast<const char*>(&value), sizeof value};
}

template <class T>
absl::string_view BytesOf(const std::vector<T>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

// These are false if the size does not fit.
template <class T>
  requires std::is_trivially_copyable_v<T>
bool FromBytes(absl::string_view bytes, T& value) {
  if (bytes.size() != sizeof value) return false;
  std::memcpy(&value, bytes.data(), sizeof value);
  return true;
}

template <class T>
bool FromBytes(absl::string_view bytes, std::vector<T>& values) {
  if (bytes.size() % sizeof(T) != 0) return false;
  values.resize(bytes.size() / sizeof(T));
  if (!bytes.empty()) std::memcpy(values.data(), bytes.data(), bytes.size());
  return true;
}

// A record is a row of fields in rising order: a u32 number, a u64 length, and that many bytes.
template <class T>
void AppendField(std::string& record, uint32_t number, const T& value) {
  const absl::string_view payload = BytesOf(value);
  const uint64_t length = payload.size();
  for (const absl::string_view part : {BytesOf(number), BytesOf(length), payload}) {
    record.append(part.begin(), part.end());
  }
}

// Takes fields off the front of a record.
class FieldReader {
 public:
  explicit FieldReader(absl::string_view record) : rest_(record) {}

  // Leaves `value` alone if the field is absent.
  template <class T>
  void Read(uint32_t number, T& value) {
    constexpr size_t kHeader = sizeof(uint32_t) + sizeof(uint64_t);
    uint64_t length = 0;
    if (rest_.size() < kHeader || rest_.substr(0, sizeof number) != BytesOf(number)) return;
    FromBytes(rest_.substr(sizeof number, sizeof length), length);
    if (length > rest_.size() - kHeader || !FromBytes(rest_.substr(kHeader, length), value)) return;
    rest_.remove_prefix(kHeader + length);
  }

  // False if a field was malformed, out of order or never asked for.
  bool read_all() const { return rest_.empty(); }

 private:
  absl::string_view rest_;
};

}  // namespace hullwire::server
