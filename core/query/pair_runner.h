#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "hullwire/core/kernels/kernels.h"
#include "hullwire/core/query/allowance.h"
#include "hullwire/core/query/batch.h"
#include "hullwire/core/query/contacts.h"
#include "hullwire/core/query/convex/separation.h"
#include "hullwire/core/query/pair_question.h"
#include "hullwire/core/query/parts/part_collider.h"
#include "hullwire/core/query/sweep/sweeper.h"

namespace hullwire {

// Answers a batch a block of pairs at a time, on one thread. The kernels take the pairs that they
// can, and the general routines the others and whatever the kernels leave open.
class PairRunner {
 public:
  explicit PairRunner(const Kernels& kernels) : kernels_(kernels) {}

  // Takes at most kBlockPairs pairs from `first` on. Sets their flags in `hits`, which has one for
  // each pair of the batch, and appends their contacts. Returns the work done.
  uint64_t RunBlock(const Batch& batch, size_t first, size_t count, uint8_t* hits,
                    Contacts& contacts, Allowance& allowance);

  size_t capacity_bytes() const;

 private:
  void FillBlock(const Batch& batch, size_t first, size_t count);
  void AddManifolds(const Batch& batch, size_t first, std::span<const uint16_t> places,
                    Contacts& contacts) const;
  bool AnswerInDoubles(const Batch& batch, size_t pair, uint32_t slot, Contacts& contacts,
                       Allowance& allowance);
  bool ClipAlongKernelAxis(const PairQuestion& question, const ConvexPair& shapes,
                           const Pose& pose_a, uint32_t slot);

  const Kernels& kernels_;
  PairBlock block_;
  KernelScratch scratch_;
  // Each pair's place in the block, or kNotInBlock.
  uint16_t slots_[kBlockPairs];
  BodyPair bodies_[kBlockPairs];
  ConvexWorkspace workspace_;
  PartCollider parts_;
  Sweeper sweeper_{parts_};
};

}  // namespace hullwire
