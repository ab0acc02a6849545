#include "hullwire/core/query/pair_runner.h"

#include <cstring>
#include <optional>

namespace hullwire {
namespace {

constexpr uint8_t kNotInBlock = 0xFF;

BlockDetail ToBlockDetail(Detail detail) {
  if (detail == Detail::kFlags) return BlockDetail::kFlags;
  return detail == Detail::kDeepest ? BlockDetail::kDeepest : BlockDetail::kManifold;
}

void AddRow(const Batch& batch, size_t pair, float distance, const Vec3& normal, uint32_t points,
            Contacts& contacts) {
  const BodyPair bodies = batch.bodies(pair);
  std::memcpy(contacts.bodies.Extend(2), &bodies, sizeof bodies);
  std::memset(contacts.parts.Extend(2), 0, 2 * sizeof(uint32_t));
  contacts.distances.push_back(distance);
  std::memcpy(contacts.normals.Extend(3), &normal, sizeof normal);
  contacts.point_counts.push_back(points);
  if (batch.query().pairs) contacts.pairs.push_back(static_cast<uint32_t>(pair));
}

void AddManifold(const Batch& batch, size_t pair, const PairManifold<float>& manifold,
                 Contacts& contacts) {
  const uint32_t count =
      batch.query().detail == Detail::kDeepest ? 1 : static_cast<int32_t>(manifold.count);
  AddRow(batch, pair, manifold.separations[0], manifold.normal, count, contacts);
  // Writing all four and keeping some is quicker than a loop of unknown length.
  const size_t kept = contacts.separations.size() + count;
  const Vec3d origin = batch.position(batch.bodies(pair).a);
  double* const points = contacts.points.Extend(12);
  for (size_t i = 0; i < 4; ++i) {
    const Vec3d point = origin + Cast<double>(manifold.points[i]);
    std::memcpy(points + 3 * i, &point, sizeof point);
  }
  std::memcpy(contacts.separations.Extend(4), manifold.separations, sizeof manifold.separations);
  std::memcpy(contacts.point_ids.Extend(4), manifold.ids, sizeof manifold.ids);
  contacts.points.resize(3 * kept);
  contacts.separations.resize(kept);
  contacts.point_ids.resize(kept);
}

}  // namespace

void PairRunner::FillBlock(const Batch& batch, size_t first, size_t count) {
  const Batch local = batch;
  uint32_t slot = 0;
  for (size_t i = 0; i < count; ++i) {
    const auto [a, b] = local.bodies(first + i);
    block_.a[slot] = local.shape(a).polytope();
    block_.b[slot] = local.shape(b).polytope();
    block_.rotation_a[slot] = local.rotation(a);
    block_.rotation_b[slot] = local.rotation(b);
    block_.offsets[slot] = {Cast<float>(local.position(b) - local.position(a)),
                            local.margin(first + i)};
    const bool fits =
        block_.a[slot] != nullptr && block_.b[slot] != nullptr && !local.query().end_poses;
    slots_[i] = fits ? static_cast<uint8_t>(slot++) : kNotInBlock;
  }
  block_.count = slot;
  block_.detail = ToBlockDetail(local.query().detail);
  block_.has_margins = local.query().margin > 0 || !local.query().margins.empty();
  block_.work = 0;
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
  uint8_t open[kBlockPairs];
  size_t open_count = 0;
  for (size_t i = 0; i < count; ++i) {
    const PairOutcome outcome =
        slots_[i] == kNotInBlock ? PairOutcome::kUndecided : block_.outcomes[slots_[i]];
    hits[first + i] = outcome != PairOutcome::kMiss ? 1 : 0;
    open[open_count] = static_cast<uint8_t>(i);
    open_count += outcome >= least_open ? 1 : 0;
  }
  for (const size_t i : std::span(open, open_count)) {
    const uint32_t slot = slots_[i];
    if (slot != kNotInBlock && block_.outcomes[slot] == PairOutcome::kManifold &&
        detail != Detail::kPolygon) {
      AddManifold(batch, first + i, block_.manifolds[slot], contacts);
    } else {
      hits[first + i] = AnswerInDoubles(batch, first + i, slot, contacts, allowance) ? 1 : 0;
    }
  }
  return workspace_.work;
}

}  // namespace hullwire
