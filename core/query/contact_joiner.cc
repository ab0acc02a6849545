#include "hullwire/core/query/contact_joiner.h"

#include <algorithm>

namespace hullwire {

void ContactJoiner::Append(std::span<const Contacts> chunks, WorkerPool& pool,
                           FunctionRef<void()> pause, Contacts& whole) {
  starts_.resize(chunks.size());
  ForEachColumn([&, index = 0](auto column) mutable {
    size_t size = (whole.*column).size();
    for (size_t chunk = 0; chunk < chunks.size(); ++chunk) {
      starts_[chunk][index] = size;
      size += (chunks[chunk].*column).size();
    }
    (whole.*column).resize(size);
    ++index;
  });

  constexpr size_t kChunksAtOnce = 16;
  const auto copy = [&](size_t group, size_t /*seat*/) {
    const size_t end = std::min((group + 1) * kChunksAtOnce, chunks.size());
    for (size_t chunk = group * kChunksAtOnce; chunk < end; ++chunk) {
      ForEachColumn([&, index = 0](auto column) mutable {
        std::ranges::copy(chunks[chunk].*column, (whole.*column).data() + starts_[chunk][index++]);
      });
    }
    pause();
  };
  pool.ForEach((chunks.size() + kChunksAtOnce - 1) / kChunksAtOnce, copy);
}

}  // namespace hullwire
