#include "hullwire/core/query/pair_runner.h"

#include <cstring>
#include <optional>

namespace hullwire {
namespace {

constexpr uint8_t kNoSlot = 0xFF;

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

void AddPoints(const Transform& a_in_world, std::span<const ContactPoint> points,
               Contacts& contacts) {
  for (const ContactPoint& point : points) {
    const Vec3d position = Apply(a_in_world, point.position);
    std::memcpy(contacts.points.Extend(3), &position, sizeof position);
    contacts.separations.push_back(static_cast<float>(point.separation));
    contacts.point_ids.push_back(static_cast<uint32_t>(point.tag));
  }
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
    block_.offsets[slot] = {Cast<float>(local.position(b) - local.position(a)), 0};
    const bool fits = block_.a[slot] != nullptr && block_.b[slot] != nullptr;
    slots_[i] = fits ? static_cast<uint8_t>(slot++) : kNoSlot;
  }
  block_.count = slot;
  block_.flags_only = local.query().detail == Detail::kFlags;
  block_.work = 0;
}

bool PairRunner::FinishInDoubles(const Batch& batch, size_t pair, uint32_t slot,
                                 Contacts& contacts) {
  const auto [a, b] = batch.bodies(pair);
  const Transform b_in_a = Relative(batch.pose(a), batch.pose(b));
  const ConvexPair shapes{batch.shape(a).convex(), batch.shape(b).convex(), b_in_a};
  const Detail detail = batch.query().detail;
  const PairOutcome outcome = slot == kNoSlot ? PairOutcome::kUndecided : block_.outcomes[slot];
  const Transform a_in_world = ToTransform(batch.pose(a));
  ContactArea& area = workspace_.area;
  const auto report = [&](double distance, const Vec3& normal,
                          std::span<const ContactPoint> points) {
    AddRow(batch, pair, static_cast<float>(distance), normal, points.size(), contacts);
    AddPoints(a_in_world, points, contacts);
    return true;
  };

  if (outcome != PairOutcome::kUndecided) {
    const Vec3d normal = Normalized(Cast<double>(block_.axes[slot].normal_in_a));
    const double distance = block_.axes[slot].separation;
    const PairManifold<float>& manifold = block_.manifolds[slot];
    bool holds_deepest = area.Clip(shapes, normal, distance, block_.faces[slot].a,
                                   block_.faces[slot].b, workspace_.work);
    if (!holds_deepest && outcome == PairOutcome::kManifold) {
      area.AddDeepest({RotateBack(a_in_world.rotation, Cast<double>(manifold.points[0])), distance,
                       static_cast<double>(std::bit_cast<uint32_t>(manifold.ids[0]))});
      holds_deepest = true;
    }
    if (holds_deepest) {
      return detail == Detail::kFlags || report(distance, manifold.normal, area.Points(0, detail));
    }
  }

  if (detail == Detail::kFlags) return AreWithin(shapes, 0, workspace_);
  const std::optional<Separation> separation = Separate(shapes, 0, workspace_);
  return separation &&
         report(separation->distance, Cast<float>(Rotate(a_in_world.rotation, separation->normal)),
                area.Find(shapes, *separation, 0, detail, workspace_.work));
}

uint64_t PairRunner::RunBlock(const Batch& batch, size_t first, size_t count, uint8_t* hits,
                              Contacts& contacts) {
  FillBlock(batch, first, count);
  kernels_.collide_block(block_, scratch_);
  workspace_.work = block_.work;

  // Listing the pairs that need more spares a branch on each flag, which no predictor can guess.
  const Detail detail = batch.query().detail;
  const PairOutcome least_open =
      detail == Detail::kFlags ? PairOutcome::kAxisOnly : PairOutcome::kManifold;
  uint8_t open[kBlockPairs];
  size_t open_count = 0;
  for (size_t i = 0; i < count; ++i) {
    const PairOutcome outcome =
        slots_[i] == kNoSlot ? PairOutcome::kUndecided : block_.outcomes[slots_[i]];
    hits[first + i] = outcome != PairOutcome::kMiss ? 1 : 0;
    open[open_count] = static_cast<uint8_t>(i);
    open_count += outcome >= least_open ? 1 : 0;
  }
  for (const size_t i : std::span(open, open_count)) {
    const uint32_t slot = slots_[i];
    if (slot != kNoSlot && block_.outcomes[slot] == PairOutcome::kManifold &&
        detail != Detail::kPolygon) {
      AddManifold(batch, first + i, block_.manifolds[slot], contacts);
    } else {
      hits[first + i] = FinishInDoubles(batch, first + i, slot, contacts) ? 1 : 0;
    }
  }
  return workspace_.work;
}

}  // namespace hullwire
