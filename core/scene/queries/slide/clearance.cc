#include "hullwire/core/scene/queries/slide/clearance.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "hullwire/core/query/sweep/sliding_tolerances.h"

namespace hullwire::slide {
namespace {

constexpr uint64_t kWorkPerCast = 40, kWorkPerObstacle = 4, kWorkPerMeasure = 40;
// A face takes one step and a corner a few. Even a graze halves what is left with each.
constexpr int kMaxNewtonSteps = 64;
// A piece of a long way grows until it holds this many obstacles.
constexpr size_t kObstaclesPerPiece = 512;
// Obstacles on further surfaces are never come closer to.
constexpr size_t kMaxIntrusions = 16;

auto Order(const ObstacleName& name) { return std::tie(name.body, name.leaf, name.triangle); }

}  // namespace

void Clearance::Start(const Setting& setting, const Vec3d& way, const Vec3d& step) {
  setting_ = &setting;
  slack_ = kSkinSlack * setting.skin;
  stride_ = Length(setting.mover.bounds.max - setting.mover.bounds.min) + 16 * setting.skin;
  may_intrude_ = true;
  is_crowded_ = false;
  intrusions_.clear();
  // A turn along a wall strays from the way by at most half its length.
  const double length = Length(way), stray = Min(length, stride_) / 2 + setting.skin;
  const Vec3d zero{0, 0, 0}, rise = step * Min(1, stride_ / (Length(step) + slack_));
  surroundings_.Start(setting, Grown({Min(rise, zero), Max(rise, zero)}, stray));
  const Vec3d first = length > stride_ ? way * (stride_ / length) : way;
  is_crowded_ = !surroundings_.Cover(surroundings_.Reach(zero, first), kMaxObstacles);
}

bool Clearance::CoverAt(const Vec3d& position) {
  is_crowded_ =
      is_crowded_ || !surroundings_.Cover(surroundings_.Reach(position, position), kMaxObstacles);
  return !is_crowded_;
}

Gap Clearance::Measure(Obstacle& obstacle, const Vec3d& position) {
  setting_->workspace.convex.work += kWorkPerMeasure;
  const Gap gap = obstacle.Measure(setting_->mover, position, setting_->workspace.convex);
  obstacle.plane = gap.plane;
  obstacle.has_plane = true;
  return gap;
}

void Clearance::ForEachNear(const Vec3d& position, double distance,
                            FunctionRef<void(const Obstacle&, const Gap&)> visit) {
  if (!CoverAt(position)) return;
  const WorldBounds reach = surroundings_.Reach(position, position);
  for (Obstacle& obstacle : surroundings_.obstacles()) {
    if (setting_->workspace.Spend(kWorkPerObstacle)) return;
    if (!Overlap(obstacle.bounds, reach) ||
        obstacle.IsSurelyClear(setting_->mover, position, position, distance)) {
      continue;
    }
    const Gap gap = Measure(obstacle, position);
    if (gap.plane.At(position) < distance) visit(obstacle, gap);
  }
}

std::optional<Vec3d> Clearance::NormalAt(const Vec3d& point) {
  const Mover probe{&setting_->workspace.point.convex(), kIdentityTransform.rotation, {}};
  const WorldBounds reach = Grown({point, point}, setting_->skin);
  std::optional<GapPlane> nearest;
  ObstacleName name{};
  for (const Obstacle& obstacle : surroundings_.obstacles()) {
    if (setting_->workspace.Spend(kWorkPerObstacle)) break;
    if (!Overlap(obstacle.bounds, reach)) continue;
    const GapPlane plane = obstacle.Measure(probe, point, setting_->workspace.convex).plane;
    if (nearest && std::tuple(plane.At(point), Order(obstacle.name)) >=
                       std::tuple(nearest->At(point), Order(name))) {
      continue;
    }
    nearest = plane;
    name = obstacle.name;
  }
  return nearest && nearest->At(point) > slack_ / 64 ? std::optional(nearest->normal)
                                                     : std::nullopt;
}

void Clearance::FindIntrusions(const Vec3d& position) {
  const Mover& mover = setting_->mover;
  const double skin = setting_->skin, least = skin - slack_ * 9 / 8;
  intrusions_.clear();
  const auto is_explained = [&](const Obstacle& obstacle) {
    return std::ranges::any_of(intrusions_, [&](const Intrusion& known) {
      if (known.name == obstacle.name) return true;
      const Vec3d lifted = position + known.lift;
      return known.is_shallow &&
             obstacle.Measure(mover, lifted, setting_->workspace.convex).plane.At(lifted) >= least;
    });
  };
  while (intrusions_.size() < kMaxIntrusions) {
    std::optional<GapPlane> deepest;
    ObstacleName name{};
    ForEachNear(position, least, [&](const Obstacle& obstacle, const Gap& gap) {
      if (deepest && std::tuple(gap.plane.At(position), Order(obstacle.name)) >=
                         std::tuple(deepest->At(position), Order(name))) {
        return;
      }
      if (obstacle.is_way_out || is_explained(obstacle)) return;
      deepest = gap.plane;
      name = obstacle.name;
    });
    if (!deepest) break;
    // The levels are fixed, two slacks apart, so that no run of moves can creep into a wall.
    const double lift = skin - deepest->At(position);
    const double depth = (2 * std::ceil((lift - slack_ * 9 / 8) / (2 * slack_)) + 1) * slack_;
    const Vec3d size = mover.bounds.max - mover.bounds.min;
    const double thickness = Min(Min(Min(size.x, size.y), size.z),
                                 mover.Extent(deepest->normal) + mover.Extent(-deepest->normal));
    intrusions_.push_back({name, deepest->normal, deepest->normal * lift, skin - (depth - lift),
                           lift <= skin + slack_ + thickness / 2});
  }
  may_intrude_ = !intrusions_.empty();
}

// Newton's method on a convex function: each plane holds everywhere, so no step goes too far.
std::optional<Clearance::Crossing> Clearance::Cross(Obstacle& obstacle, const Way& way,
                                                    double level) {
  const Vec3d end = way.At(way.end);
  if (obstacle.IsSurelyClear(setting_->mover, way.At(way.start), end, level)) return std::nullopt;
  double share = way.start;
  const auto advance = [&] {
    const double room = obstacle.plane.At(way.At(share)) - level;
    if (room > 0) share = Min(share + room / -Dot(obstacle.plane.normal, way.by), way.end);
  };
  if (obstacle.has_plane) advance();
  for (int step = 1;; ++step) {
    const Vec3d position = way.At(share);
    const Gap gap = Measure(obstacle, position);
    const double closing = -Dot(gap.plane.normal, way.by), distance = gap.plane.At(position);
    if (gap.plane.At(end) >= level || closing <= kTurnRounding * Length(way.by))
      return std::nullopt;
    if (distance <= level + slack_ / 16 || step == kMaxNewtonSteps) {
      const double short_of_skin = Max(Max(setting_->skin, level + slack_ / 2) - distance, 0);
      return Crossing{share, Max(share - short_of_skin / closing, 0), gap, position};
    }
    advance();
  }
}

// A surface that the mover is already within the skin of is judged as if it were lifted clear.
std::optional<Clearance::Crossing> Clearance::CrossUnlessSlidAlong(Obstacle& obstacle,
                                                                   const Way& way) {
  std::optional<Crossing> crossing = Cross(obstacle, way, setting_->skin - slack_);
  for (const Intrusion& intrusion : intrusions_) {
    if (!crossing) break;
    if (!intrusion.is_shallow && intrusion.name != obstacle.name) continue;
    const std::optional<Crossing> lifted =
        Cross(obstacle, {way.from + intrusion.lift, way.by, way.start, way.end}, intrusion.level);
    if (!lifted || (lifted->share >= crossing->share &&
                    Dot(lifted->gap.plane.normal, intrusion.normal) > kLiftedStopCosine)) {
      crossing = lifted;
    }
  }
  return crossing;
}

std::optional<Stop> Clearance::CastWithin(Way way) {
  const WorldBounds reach = surroundings_.Reach(way.At(way.start), way.At(way.end));
  std::optional<Crossing> first;
  const Obstacle* met = nullptr;
  for (Obstacle& obstacle : surroundings_.obstacles()) {
    if (setting_->workspace.Spend(kWorkPerObstacle)) break;
    if (!Overlap(obstacle.bounds, reach)) continue;
    if (obstacle.is_way_out) {
      const Vec3d face = obstacle.FaceNormal();
      if (Dot(face, way.by) >= -kLevelSine * Length(face) * Length(way.by)) continue;
    }
    const std::optional<Crossing> crossing = CrossUnlessSlidAlong(obstacle, way);
    if (!crossing || (first && std::tuple(crossing->share, Order(obstacle.name)) >=
                                   std::tuple(first->share, Order(met->name)))) {
      continue;
    }
    first = crossing;
    met = &obstacle;
  }
  if (!first) return std::nullopt;
  const Gap& gap = first->gap;
  const Vec3d on_mover =
      gap.point + gap.plane.normal * gap.plane.At(first->position) - first->position;
  return Stop{first->stop_share, gap, on_mover, *met};
}

std::optional<Stop> Clearance::Cast(const Vec3d& from, const Vec3d& way) {
  const double length = Length(way);
  for (const Obstacle& exit : surroundings_.exits()) {
    const Vec3d& normal = exit.plane.normal;
    if (Dot(normal, way) >= -kTurnRounding * length) continue;
    return Stop{
        0, {exit.plane, exit.origin}, exit.origin + normal * exit.plane.At({0, 0, 0}), exit};
  }
  if (may_intrude_) FindIntrusions(from);
  double start = 0, piece = stride_;
  while (start < 1 && !is_crowded_ && !setting_->workspace.Spend(kWorkPerCast)) {
    const Way part{from, way, start, piece < length ? Min(start + piece / length, 1) : 1};
    const bool is_least = piece <= stride_;
    if (!surroundings_.Cover(surroundings_.Reach(part.At(start), part.At(part.end)),
                             is_least ? kMaxObstacles : 4 * kObstaclesPerPiece)) {
      is_crowded_ = is_least;
      piece = Max(piece / 8, stride_);
      continue;
    }
    if (std::optional<Stop> stop = CastWithin(part)) return stop;
    start = part.end;
    if (surroundings_.obstacles().size() < kObstaclesPerPiece / 4) piece *= 2;
  }
  return std::nullopt;
}

double Clearance::ShareAlong(const Obstacle& obstacle, const Vec3d& from, const Vec3d& way) {
  Obstacle copy = obstacle;
  const double level = Max(Measure(copy, from).plane.At(from), 0) + setting_->skin / 2;
  double share = 1;
  for (int step = 0; step < kMaxNewtonSteps; ++step) {
    const Vec3d position = from + way * share;
    const GapPlane plane = Measure(copy, position).plane;
    const double excess = plane.At(position) - level, parting = Dot(plane.normal, way);
    if (excess <= setting_->skin / 4 || parting <= 0) break;
    share = Max(share - excess / parting, 0);
  }
  return share;
}

}  // namespace hullwire::slide
