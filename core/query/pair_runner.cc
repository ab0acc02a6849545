#include "hullwire/core/query/pair_runner.h"

#include <algorithm>
#include <cstring>
#include <optional>
#include <utility>

namespace hullwire {
namespace {

constexpr uint16_t kNotInBlock = 0xFFFF;

BlockDetail ToBlockDetail(Detail detail) {
  if (detail == Detail::kFlags) return BlockDetail::kFlags;
  return detail == Detail::kDeepest ? BlockDetail::kDeepest : BlockDetail::kManifold;
}

}  // namespace

void PairRunner::FillBlock(const Batch& batch, size_t first, size_t count) {
  const Batch local = batch;
  for (size_t i = 0; i < count; ++i) bodies_[i] = local.bodies(first + i);
  uint32_t slot = 0;
  // A scene has a shape for each body, and is spared a division.
  const Placements& placed = local.query().bodies;
  const bool one_each =
      placed.shape_indices.empty() && 3 * placed.shapes.size() == placed.poses.positions.size();
  const auto polytope = [&](uint32_t body) {
    return (one_each ? *placed.shapes[body] : local.shape(body)).polytope();
  };
  const bool sweeps = local.query().end_poses.has_value();
  for (size_t i = 0; i < count; ++i) {
    const auto [a, b] = bodies_[i];
    const Polytope *of_a = polytope(a), *of_b = polytope(b);
    if (of_a == nullptr || of_b == nullptr || sweeps) {
      slots_[i] = kNotInBlock;
      continue;
    }
    __builtin_prefetch(of_a);
    __builtin_prefetch(of_b);
    __builtin_prefetch(local.rotation(b));
    block_.a[slot] = of_a;
    block_.b[slot] = of_b;
    block_.rotation_a[slot] = local.rotation(a);
    block_.rotation_b[slot] = local.rotation(b);
    block_.offsets[slot] = {Cast<float>(local.position(b) - local.position(a)),
                            local.margin(first + i)};
    slots_[i] = static_cast<uint16_t>(slot++);
  }
  block_.count = slot;
  block_.detail = ToBlockDetail(local.query().detail);
  block_.has_margins = local.query().margin > 0 || !local.query().margins.empty();
  block_.work = 0;
}

// Of some of the block's pairs, by their places after `first`.
void PairRunner::AddManifolds(const Batch& batch, size_t first, std::span<const uint16_t> places,
                              Contacts& contacts) const {
  const size_t rows = places.size(), points_before = contacts.separations.size();
  uint32_t* const bodies = contacts.bodies.Extend(2 * rows);
  std::fill_n(contacts.parts.Extend(2 * rows), 2 * rows, 0);
  float* const distances = contacts.distances.Extend(rows);
  float* const normals = contacts.normals.Extend(3 * rows);
  uint32_t* const point_counts = contacts.point_counts.Extend(rows);
  double* const points = contacts.points.Extend(12 * rows);
  float* const separations = contacts.separations.Extend(4 * rows);
  uint32_t* const point_ids = contacts.point_ids.Extend(4 * rows);
  const int32_t most = batch.query().detail == Detail::kDeepest ? 1 : 4;
  size_t point = 0;
  for (size_t row = 0; row < rows; ++row) {
    const PairManifold<float>& manifold = block_.manifolds[slots_[places[row]]];
    const BodyPair pair = bodies_[places[row]];
    std::memcpy(bodies + 2 * row, &pair, sizeof pair);
    distances[row] = manifold.separations[0];
    std::memcpy(normals + 3 * row, &manifold.normal, sizeof manifold.normal);
    // Writing all four and keeping some is quicker than a loop of unknown length.
    const Vec3d origin = batch.position(pair.a);
    for (size_t i = 0; i < 12; ++i) {
      points[3 * point + i] = origin[i % 3] + manifold.points[i / 3][i % 3];
    }
    std::memcpy(separations + point, manifold.separations, sizeof manifold.separations);
    std::memcpy(point_ids + point, manifold.ids, sizeof manifold.ids);
    point += point_counts[row] = std::min(static_cast<int32_t>(manifold.count), most);
  }
  contacts.points.resize(3 * (points_before + point));
  contacts.separations.resize(points_before + point);
  contacts.point_ids.resize(points_before + point);
  if (!batch.query().pairs) return;
  uint32_t* const pairs = contacts.pairs.Extend(rows);
  for (size_t row = 0; row < rows; ++row) pairs[row] = static_cast<uint32_t>(first + places[row]);
}

// Fails, writing nothing, if neither the kernels nor the clip have found the deepest point.
bool PairRunner::ClipAlongKernelAxis(const PairQuestion& question, const ConvexPair& shapes,
                                     const Pose& pose_a, uint32_t slot) {
  const Vec3d normal = Normalized(Cast<double>(block_.axes[slot].normal_in_a));
  const double distance = block_.axes[slot].separation;
  ContactArea& area = workspace_.area;
  if (area.Clip(shapes, normal, distance, block_.faces[slot].a, block_.faces[slot].b,
                workspace_.work)) {
    if (question.detail == Detail::kFlags) return true;
    question.out.Add({0, 0, distance, normal, area.Points(question.margin, question.detail)});
    return true;
  }
  if (block_.outcomes[slot] == PairOutcome::kAxisOnly) return false;
  const Vec3d deepest =
      RotateBack(ToTransform(pose_a).rotation, Cast<double>(block_.manifolds[slot].points[0]));
  question.out.Add({0, 0, distance, normal,
                    area.Find(shapes, {distance, normal, deepest}, question.margin, question.detail,
                              workspace_.work)});
  return true;
}

bool PairRunner::AnswerInDoubles(const Batch& batch, size_t pair, uint32_t slot, Contacts& contacts,
                                 Allowance& allowance) {
  if (allowance.IsSpent(workspace_.work)) return false;
  const auto [a, b] = batch.bodies(pair);
  const Pose pose_a = batch.pose(a), pose_b = batch.pose(b);
  ContactWriter out(batch, pair, contacts);
  const PairQuestion question{
      batch.shape(a), batch.shape(b), batch.margin(pair), batch.query().detail, out,
      workspace_,     allowance};
  if (batch.query().end_poses) {
    const PoseChange of_a{pose_a, batch.end_pose(a)}, of_b{pose_b, batch.end_pose(b)};
    if (batch.query().sweep_filter != SweepFilter::kNone) {
      return sweeper_.FirstFilteredHit(question, of_a, of_b, batch.query().sweep_filter);
    }
    return batch.query().closest_approach ? sweeper_.ClosestApproach(question, of_a, of_b)
                                          : sweeper_.FirstHit(question, of_a, of_b);
  }
  const Transform b_in_a = Relative(pose_a, pose_b);
  if (!question.a.is_convex() || !question.b.is_convex()) return parts_.Collide(question, b_in_a);

  const ConvexPair shapes{question.a.convex(), question.b.convex(), b_in_a};
  if (slot != kNotInBlock && block_.outcomes[slot] != PairOutcome::kUndecided &&
      ClipAlongKernelAxis(question, shapes, pose_a, slot)) {
    return true;
  }
  if (question.detail == Detail::kFlags) return AreWithin(shapes, question.margin, workspace_);
  const std::optional<Separation> found = Separate(shapes, question.margin, workspace_);
  if (!found) return false;
  out.Add(
      {0, 0, found->distance, found->normal,
       workspace_.area.Find(shapes, *found, question.margin, question.detail, workspace_.work)});
  return true;
}

size_t PairRunner::capacity_bytes() const {
  return sizeof(*this) + workspace_.capacity_bytes() + parts_.capacity_bytes() +
         sweeper_.capacity_bytes();
}

uint64_t PairRunner::RunBlock(const Batch& batch, size_t first, size_t count, uint8_t* hits,
                              Contacts& contacts, Allowance& allowance) {
  FillBlock(batch, first, count);
  const std::span<Vec3> parting_axes = batch.query().parting_axes;
  block_.has_parting_axes = !parting_axes.empty();
  for (size_t i = 0; i < count && block_.has_parting_axes; ++i) {
    if (slots_[i] != kNotInBlock)
      block_.parting_axes[slots_[i]].normal_in_a = parting_axes[first + i];
  }
  kernels_.collide_block(block_, scratch_);
  for (size_t i = 0; i < count && block_.has_parting_axes; ++i) {
    if (slots_[i] != kNotInBlock)
      parting_axes[first + i] = block_.parting_axes[slots_[i]].normal_in_a;
  }
  workspace_.work = block_.work;

  // Listing the pairs that need more spares a branch on each flag, which no predictor can guess.
  const Detail detail = batch.query().detail;
  const PairOutcome least_open =
      detail == Detail::kFlags ? PairOutcome::kAxisOnly : PairOutcome::kManifold;
  PairOutcome spread[kBlockPairs];
  const PairOutcome* outcomes = block_.outcomes;
  if (block_.count < count) {
    for (size_t i = 0; i < count; ++i) {
      spread[i] = slots_[i] == kNotInBlock ? PairOutcome::kUndecided : outcomes[slots_[i]];
    }
    outcomes = spread;
  }
  PairOutcome most = PairOutcome::kMiss;
  for (size_t i = 0; i < count; ++i) {
    hits[first + i] = outcomes[i] != PairOutcome::kMiss ? 1 : 0;
    most = std::max(most, outcomes[i]);
  }
  uint16_t open[kBlockPairs];
  size_t open_count = 0;
  for (size_t i = 0; most >= least_open && i < count; ++i) {
    open[open_count] = static_cast<uint16_t>(i);
    open_count += outcomes[i] >= least_open ? 1 : 0;
  }
  const auto is_finished = [&](size_t i) {
    return outcomes[i] == PairOutcome::kManifold && detail != Detail::kPolygon;
  };
  for (uint16_t *next = open, *const end = open + open_count; next != end;) {
    if (is_finished(*next)) {
      const uint16_t* const start = std::exchange(next, std::find_if_not(next, end, is_finished));
      AddManifolds(batch, first, {start, next}, contacts);
    } else {
      const size_t i = *next++;
      hits[first + i] = AnswerInDoubles(batch, first + i, slots_[i], contacts, allowance) ? 1 : 0;
    }
  }
  return workspace_.work;
}

}  // namespace hullwire
