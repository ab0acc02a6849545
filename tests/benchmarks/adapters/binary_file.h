#pragma once

#include <cstddef>
#include <cstdint>
#include <fstream>
#include <string>
#include <vector>

#include "invocation.h"

namespace hullwire::bench {

// Reads plain values in order, and fails if the file ends early.
class BinaryFile {
 public:
  explicit BinaryFile(const std::string& path) : path_(path), stream_(path, std::ios::binary) {
    if (!stream_) Fail("cannot open " + path_);
  }

  template <class T>
  T Read() {
    T value{};
    Fill(&value, sizeof value);
    return value;
  }

  template <class T>
  std::vector<T> ReadMany(size_t count) {
    std::vector<T> values(count);
    Fill(values.data(), count * sizeof(T));
    return values;
  }

  // A count, then that many.
  template <class T>
  std::vector<T> ReadList() {
    return ReadMany<T>(Read<uint32_t>());
  }

  // `index` was read from this file.
  void ExpectShape(uint32_t index, size_t shape_count) const {
    if (index >= shape_count) Fail(path_ + " names a shape that the shape file lacks");
  }

 private:
  void Fill(void* bytes, size_t size) {
    if (!stream_.read(static_cast<char*>(bytes), size)) Fail(path_ + " ends early");
  }

  std::string path_;
  std::ifstream stream_;
};

}  // namespace hullwire::bench
