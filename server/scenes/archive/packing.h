// Values as rows of little-endian numbers with no padding. All values of a type take the same
// number of bytes, and each has one form only.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <type_traits>

#include "absl/strings/string_view.h"
#include "server/store/bytes.h"

namespace hullwire::server {

// Of a struct: `static void List(auto& value, auto visit)`, which calls visit(members...).
// Of an enum: `kLast`.
template <class T>
struct Packing;

class Packer {
 public:
  explicit Packer(std::string& out) : out_(out) {}

  template <class T>
  void Put(const T& value) {
    if constexpr (std::is_scalar_v<T>) {
      out_.append(BytesOf(value).data(), sizeof value);
    } else {
      Packing<T>::List(value, [&](const auto&... members) { (this->Put(members), ...); });
    }
  }
  template <class T, size_t kCount>
  void Put(const std::array<T, kCount>& values) {
    for (const T& value : values) Put(value);
  }
  // Whether it is there, then its value or as many zeros.
  template <class T>
  void Put(const std::optional<T>& value) {
    Put(value.has_value());
    const size_t start = out_.size();
    Put(value.value_or(T{}));
    if (!value) std::fill(out_.begin() + static_cast<ptrdiff_t>(start), out_.end(), '\0');
  }

 private:
  std::string& out_;
};

template <class T>
size_t PackedSize() {
  static const size_t size = [] {
    std::string bytes;
    Packer(bytes).Put(T{});
    return bytes.size();
  }();
  return size;
}

// Takes values off the front of bytes that it borrows, and notes whatever no Packer wrote.
class Unpacker {
 public:
  explicit Unpacker(absl::string_view bytes) : bytes_(bytes) {}

  template <class T>
  void Take(T& value) {
    if constexpr (std::is_same_v<T, bool>) {
      value = TakeUpTo(1) != 0;
    } else if constexpr (std::is_enum_v<T>) {
      static_assert(sizeof value == 1);
      value = static_cast<T>(TakeUpTo(static_cast<uint8_t>(Packing<T>::kLast)));
    } else if constexpr (std::is_arithmetic_v<T>) {
      const absl::string_view bytes = TakeBytes(sizeof value);
      if (is_sound_) std::memcpy(&value, bytes.data(), sizeof value);
    } else {
      Packing<T>::List(value, [&](auto&... members) { (this->Take(members), ...); });
    }
  }
  template <class T, size_t kCount>
  void Take(std::array<T, kCount>& values) {
    for (T& value : values) Take(value);
  }
  template <class T>
  void Take(std::optional<T>& value) {
    value.reset();
    if (TakeUpTo(1) != 0) return Take(value.emplace(T{}));
    const absl::string_view zeros = TakeBytes(PackedSize<T>());
    is_sound_ &= zeros.find_first_not_of('\0') == absl::string_view::npos;
  }

  bool has_more() const { return is_sound_ && !bytes_.empty(); }
  bool took_all() const { return is_sound_ && bytes_.empty(); }

 private:
  absl::string_view TakeBytes(size_t count) {
    is_sound_ &= count <= bytes_.size();
    if (!is_sound_) return {};
    const absl::string_view taken = bytes_.substr(0, count);
    bytes_.remove_prefix(count);
    return taken;
  }
  uint8_t TakeUpTo(uint8_t most) {
    uint8_t byte = 0;
    Take(byte);
    is_sound_ &= byte <= most;
    return is_sound_ ? byte : 0;
  }

  absl::string_view bytes_;
  bool is_sound_ = true;
};

}  // namespace hullwire::server
