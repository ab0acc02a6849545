#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "hullwire/core/math/transform.h"
#include "hullwire/core/scene/history/ring.h"

namespace hullwire {

// One record of 44 bytes for each move of a body: the pose that it left, and a link to its record
// before. Records are numbered in the order of their making, and kept in pages so that none is ever
// copied and little room stands empty.
class PoseLog {
  struct Page;

 public:
  // A run of records, which another thread may read while the log goes on.
  class Excerpt {
   public:
    const Pose& pose(uint64_t record) const { return page(record).poses[record % kPageSize]; }
    uint64_t earlier(uint64_t record) const {
      return record - page(record).links[record % kPageSize];
    }

   private:
    friend PoseLog;
    const Page& page(uint64_t record) const { return *pages_[record / kPageSize - first_page_]; }

    uint64_t first_page_ = 0;
    std::vector<std::shared_ptr<const Page>> pages_;
  };

  // Below every record's number, by more than a link can span.
  static constexpr uint64_t kNoRecord = 0;
  // A link that is too long falls short, but still leads past so many records.
  static constexpr size_t kMaxRecords = size_t{1} << 30;

  uint64_t end() const { return end_; }
  const Pose& pose(uint64_t record) const { return page(record).poses[record % kPageSize]; }
  // The body's record before, or some number below all that are kept.
  uint64_t earlier(uint64_t record) const {
    return record - page(record).links[record % kPageSize];
  }

  [[gnu::always_inline]] void PrefetchLink(uint64_t record) const {
    __builtin_prefetch(&page(record).links[record % kPageSize]);
  }
  [[gnu::always_inline]] void PrefetchPose(uint64_t record) const {
    __builtin_prefetch(&pose(record).position.x);
    __builtin_prefetch(&pose(record).rotation.w);
  }

  uint64_t Append(const Pose& pose, uint64_t earlier) {
    const uint64_t record = end_++;
    if (record % kPageSize == 0) [[unlikely]]
      AddPage();
    last_page_->poses[record % kPageSize] = pose;
    last_page_->links[record % kPageSize] =
        static_cast<uint32_t>(std::min<uint64_t>(record - earlier, ~0U));
    return record;
  }

  Excerpt Share(uint64_t first_record) const {
    Excerpt excerpt;
    excerpt.first_page_ = first_record / kPageSize;
    excerpt.pages_.reserve(pages_.end() - excerpt.first_page_);
    for (uint64_t number = excerpt.first_page_; number < pages_.end(); ++number) {
      pages_[number]->was_shared.store(true, std::memory_order_relaxed);
      excerpt.pages_.push_back(pages_[number]);
    }
    return excerpt;
  }

  // Keeps room for about `spare` more records.
  void DropBefore(uint64_t record, size_t spare) {
    while (pages_.first() < record / kPageSize) {
      std::shared_ptr<Page> dropped = pages_.Pop();
      if (!dropped->was_shared.load(std::memory_order_relaxed))
        spare_.push_back(std::move(dropped));
    }
    spare_.resize(std::min(spare_.size(), spare / kPageSize + 2));
  }

  size_t memory_bytes() const {
    return (pages_.size() + spare_.size()) * sizeof(Page) + pages_.capacity_bytes() +
           spare_.capacity() * sizeof(spare_[0]);
  }

 private:
  static constexpr uint64_t kPageSize = 256;
  static constexpr uint64_t kFirstRecord = uint64_t{1} << 33;

  // The links lie apart, so that following them reads no poses.
  struct Page {
    // Then it is never written over.
    std::atomic<bool> was_shared = false;
    uint32_t links[kPageSize];
    Pose poses[kPageSize];
  };

  const Page& page(uint64_t record) const { return *pages_[record / kPageSize]; }

  void AddPage() {
    if (spare_.empty()) spare_.push_back(std::make_shared<Page>());
    last_page_ = spare_.back().get();
    pages_.Push(std::move(spare_.back()));
    spare_.pop_back();
  }

  Ring<std::shared_ptr<Page>> pages_{kFirstRecord / kPageSize};
  std::vector<std::shared_ptr<Page>> spare_;
  Page* last_page_ = nullptr;
  uint64_t end_ = kFirstRecord;
};

}  // namespace hullwire
