#include "hullwire/core/scene/queries/slide/clearance.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "hullwire/core/query/sweep/sliding_tolerances.h"
#include "hullwire/core/scene/queries/slide/terrain_rim.h"

namespace hullwire::slide {
namespace {

constexpr uint64_t kWorkPerCast = 40, kWorkPerObstacle = 4, kWorkPerMeasure = 40;
// A face takes one step and a corner a few. Even a graze halves what is left with each.
constexpr int kMaxNewtonSteps = 64;
// A piece of a long way grows until it holds this many obstacles.
constexpr size_t kObstaclesPerPiece = 512;
}  // namespace

void Clearance::Start(const Setting& setting, const Vec3d& way, const Vec3d& step) {
  setting_ = &setting;
  slack_ = kSkinSlack * setting.skin;
  stride_ = Length(setting.mover.bounds.max - setting.mover.bounds.min) + 16 * setting.skin;
  has_cast_ = starts_intruding_ = false;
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
  const Mover probe = setting_->Probe();
  const WorldBounds reach = Grown({point, point}, setting_->skin);
  std::optional<GapPlane> nearest;
  ObstacleName name{};
  for (const Obstacle& obstacle : surroundings_.obstacles()) {
    if (setting_->workspace.Spend(kWorkPerObstacle)) break;
    if (!Overlap(obstacle.bounds, reach)) continue;
    const GapPlane plane = obstacle.Measure(probe, point, setting_->workspace.convex).plane;
    if (nearest &&
        std::tuple(plane.At(point), obstacle.name) >= std::tuple(nearest->At(point), name)) {
      continue;
    }
    nearest = plane;
    name = obstacle.name;
  }
  return nearest && nearest->At(point) > slack_ / 64 ? std::optional(nearest->normal)
                                                     : std::nullopt;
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
      return Crossing{share, Max(share - short_of_skin / closing, 0), gap};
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
    // A lift that does not clear the obstacle says nothing about it.
    const Vec3d from = way.from + intrusion.lift;
    const double least = intrusion.level - slack_ / 4;
    if (!obstacle.IsSurelyClear(setting_->mover, from, from, least) &&
        Measure(obstacle, from).plane.At(from) < least) {
      continue;
    }
    const std::optional<Crossing> lifted =
        Cross(obstacle, {from, way.by, way.start, way.end}, intrusion.level);
    if (!lifted) return std::nullopt;
    if (lifted->share < crossing->share) continue;
    // A wall keeps the whole skin, but must not come before the floor that it may be the side of.
    if (Dot(lifted->gap.plane.normal, intrusion.normal) > kLiftedStopCosine) crossing = lifted;
    crossing->share = lifted->share;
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
    if (!crossing || (first && std::tuple(crossing->share, obstacle.name) >=
                                   std::tuple(first->share, met->name))) {
      continue;
    }
    first = crossing;
    met = &obstacle;
  }
  std::optional<Stop> at_rim;
  for (const Terrain& terrain : surroundings_.terrains()) {
    const double end = at_rim ? at_rim->share : first ? first->stop_share : way.end;
    if (auto stop = StopAtRim(*setting_, terrain, way.from, way.by, {way.start, end}))
      at_rim = stop;
  }
  if (at_rim || !first) return at_rim;
  return Stop{first->stop_share, first->gap, *met};
}

std::optional<Stop> Clearance::Cast(const Vec3d& from, const Vec3d& way) {
  const double length = Length(way);
  for (const Obstacle& exit : surroundings_.exits()) {
    const Vec3d& normal = exit.plane.normal;
    if (Dot(normal, way) >= -kTurnRounding * length) continue;
    return Stop{0, {exit.plane, exit.origin}, exit};
  }
  // Only a move that starts within its skin of something ever is.
  if (!has_cast_ || (starts_intruding_ && from != intrusions_at_)) {
    FindIntrusions(*this, *setting_, from, intrusions_);
    intrusions_at_ = from;
    starts_intruding_ |= !intrusions_.empty();
    has_cast_ = true;
  }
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
