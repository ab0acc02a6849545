#pragma once

#include <cstddef>
#include <cstring>
#include <thread>

namespace hullwire::server {

// memcpy. With every core busy, the system would leave a small request waiting behind the whole of
// a large column.
inline void PoliteCopy(void* to, const void* from, size_t bytes) {
  // About 50 microseconds.
  constexpr size_t kPieceBytes = size_t{256} << 10;
  size_t done = 0;
  for (; bytes - done > kPieceBytes; done += kPieceBytes) {
    std::memcpy(static_cast<std::byte*>(to) + done, static_cast<const std::byte*>(from) + done,
                kPieceBytes);
    std::this_thread::yield();
  }
  std::memcpy(static_cast<std::byte*>(to) + done, static_cast<const std::byte*>(from) + done,
              bytes - done);
}

}  // namespace hullwire::server
