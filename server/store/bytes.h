// Numbers to and from the little-endian bytes of stored records. A record is a row of fields in
// rising order: a u32 number, a u64 length, and that many bytes. Both ways go piece by piece, so
// a large mesh is never held a second time.
#pragma once

#include <bit>
#include <cstdint>
#include <functional>
#include <string>
#include <type_traits>
#include <utility>

#include "absl/strings/string_view.h"
#include "hullwire/core/base/function_ref.h"

namespace hullwire::server {

static_assert(std::endian::native == std::endian::little);

template <class T>
concept Resizable = requires(T& values) { values.resize(0); };

// Borrows its argument.
template <class T>
absl::string_view BytesOf(const T& value) {
  if constexpr (Resizable<T>) {
    return {reinterpret_cast<const char*>(value.data()), value.size() * sizeof value[0]};
  } else {
    static_assert(std::is_trivially_copyable_v<T>);
    return {reinterpret_cast<const char*>(&value), sizeof value};
  }
}

using ByteSink = FunctionRef<void(absl::string_view)>;

template <class T>
void WriteField(ByteSink out, uint32_t number, const T& value) {
  const absl::string_view payload = BytesOf(value);
  out(BytesOf(number));
  out(BytesOf(uint64_t{payload.size()}));
  out(payload);
}

template <class T>
void AppendField(std::string& record, uint32_t number, const T& value) {
  WriteField([&](absl::string_view part) { record.append(part.begin(), part.end()); }, number,
             value);
}

// Takes fields off the front of a record.
class FieldReader {
 public:
  explicit FieldReader(absl::string_view record) : left_(record.size()), piece_(record) {}
  // Each of `next_piece`'s lasts until the next. An empty one means that there is no more.
  FieldReader(size_t size, std::function<absl::string_view()> next_piece)
      : left_(size), next_piece_(std::move(next_piece)) {}

  // A bare number, as in front of the fields.
  uint32_t ReadNumber() {
    uint32_t number = 0;
    Take(&number, sizeof number);
    return number;
  }

  // False, with `value` left alone, if the field is absent.
  template <class T>
  bool Read(uint32_t number, T& value) {
    if (pending_ == kNoField && left_ != 0) {
      pending_ = ReadNumber();
      malformed_ |= pending_ == kNoField;
    }
    if (malformed_ || pending_ != number) return false;
    pending_ = kNoField;

    uint64_t length = 0;
    Take(&length, sizeof length);
    malformed_ |= length > left_;
    if constexpr (Resizable<T>) {
      if (!malformed_) value.resize(length / sizeof value[0]);
      malformed_ |= length != BytesOf(value).size();
      Take(value.data(), length);
    } else {
      malformed_ |= length != BytesOf(value).size();
      Take(&value, sizeof value);
    }
    return !malformed_;
  }

  // False if a field was malformed, out of order or never asked for.
  bool read_all() const { return !malformed_ && pending_ == kNoField && left_ == 0; }

 private:
  static constexpr uint32_t kNoField = 0;

  void Take(void* out, size_t count) {
    malformed_ |= count > left_;
    for (size_t done = 0; done < count && !malformed_;) {
      if (piece_.empty()) piece_ = next_piece_();
      malformed_ = piece_.empty();
      const size_t step = piece_.copy(static_cast<char*>(out) + done, count - done);
      piece_.remove_prefix(step);
      done += step;
      left_ -= step;
    }
  }

  size_t left_;
  absl::string_view piece_;
  std::function<absl::string_view()> next_piece_;
  // The number of a field that has been reached but not read.
  uint32_t pending_ = kNoField;
  bool malformed_ = false;
};

}  // namespace hullwire::server
