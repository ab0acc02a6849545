#include "hullwire/core/query/candidates.h"

#include <algorithm>
#include <string>

#include "hullwire/core/query/batch.h"
#include "hullwire/core/shapes/solid_bounds.h"

namespace hullwire {
namespace {

constexpr size_t kTestedPerListedPair = 4;
constexpr size_t kItemsBetweenLooks = 4096;

Error Cancelled() { return {ErrorCode::kCancelled, "the query was cancelled"}; }

Error TooCrowded(size_t limit, const std::string& counted) {
  return ResourceExhausted("more than " + std::to_string(limit) + " pairs of bodies " + counted +
                           "; spread the bodies out or use a smaller margin");
}

}  // namespace

Status FindCandidates(BroadPhase& broad_phase, const QueryLimits& limits, WorkerPool* pool,
                      FunctionRef<bool()> cancelled, Column<SlotPair>& candidates) {
  if (broad_phase.FindChangedPairs(limits.max_candidates, pool, candidates, cancelled)) return {};
  if (cancelled()) return Cancelled();
  return TooCrowded(limits.max_candidates, "are candidates, with bounds that overlap");
}

Status CheckTestedPairs(size_t count, const QueryLimits& limits) {
  if (count / kTestedPerListedPair <= limits.max_pairs) return {};
  return TooCrowded(kTestedPerListedPair * limits.max_pairs, "are candidates for the exact test");
}

Result<std::span<const uint32_t>> AllPairsFinder::Find(const CollideQuery& query,
                                                       const QueryLimits& limits, WorkerPool* pool,
                                                       FunctionRef<bool()> cancelled) {
  const Batch batch(query);
  const double margin = query.margin / 2.0;
  broad_phase_.Clear();
  for (uint32_t body = 0; body < query.bodies.poses.positions.size() / 3; ++body) {
    if ((body + 1) % kItemsBetweenLooks == 0 && cancelled()) return Cancelled();
    const Shape& shape = batch.shape(body);
    const Pose pose = batch.pose(body);
    broad_phase_.Set(body,
                     query.end_poses ? SolidBounds(shape, pose, batch.end_pose(body), margin)
                                     : SolidBounds(shape, pose, margin),
                     /*is_static=*/false);
  }
  broad_phase_.Refresh(pool);
  // Nothing filters these, so the lower limit can stop the search.
  QueryLimits unfiltered = limits;
  if (limits.max_pairs < limits.max_candidates / kTestedPerListedPair) {
    unfiltered.max_candidates = kTestedPerListedPair * limits.max_pairs;
  }
  if (const Status found = FindCandidates(broad_phase_, unfiltered, pool, cancelled, candidates_);
      !found.ok()) {
    return found.error();
  }

  sorted_.clear();
  for (const auto& [a, b] : candidates_) {
    sorted_.push_back({PairKey(std::min(a, b), std::max(a, b)), {a, b}});
  }
  if (sorted_.size() >= kItemsBetweenLooks && cancelled()) return Cancelled();
  SortByKey(sorted_, spare_);
  pairs_.clear();
  for (const KeyedPair& pair : sorted_) {
    pairs_.push_back(FirstOf(pair.key));
    pairs_.push_back(SecondOf(pair.key));
  }
  return std::span<const uint32_t>(pairs_);
}

size_t AllPairsFinder::capacity_bytes() const {
  return broad_phase_.memory_bytes() + candidates_.capacity_bytes() + sorted_.capacity_bytes() +
         spare_.capacity_bytes() + pairs_.capacity_bytes();
}

}  // namespace hullwire
