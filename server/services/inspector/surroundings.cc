#include "server/services/inspector/surroundings.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>
#include <vector>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/inspector/v1/inspector.pb.h"
#include "server/services/inspector/seen_bodies.h"

namespace hullwire::server {
namespace {

constexpr size_t kMaxBodiesPerRecord = 64;

struct Neighbour {
  // Of the ball that holds it, from the path's line.
  double gap;
  SeenBody body;
};

double DistanceFrom(const QueryPath& path, const Vec3d& point) {
  const Vec3d along = path.to - path.from;
  const double squared = Dot(along, along);
  const double share =
      squared > 0 ? std::clamp(Dot(point - path.from, along) / squared, 0.0, 1.0) : 0;
  const Vec3d off = point - (path.from + along * share);
  return std::sqrt(Dot(off, off));
}

std::vector<Neighbour> FindNeighbours(const SceneReader& scene, double time, const QueryPath& path,
                                      std::span<const BodyId> hit, size_t& visits) {
  std::vector<Neighbour> found;
  const double radius = std::min(path.radius, 4 * kMaxWorldCoordinate);
  const BoxCast cast{path.from, path.to - path.from, {radius, radius, radius}};
  scene.history.ForEachAlong(time, cast, [&](const SeenBody& body) {
    ++visits;
    const double gap = DistanceFrom(path, body.pose.position) - body.shape->summary().reach;
    if (std::ranges::find(hit, body.traits->id) != hit.end()) {
      found.push_back({-std::numeric_limits<double>::infinity(), body});
    } else if (gap <= radius) {
      found.push_back({gap, body});
    }
    return 1.0;
  });
  const size_t kept = std::min(found.size(), kMaxBodiesPerRecord);
  std::ranges::partial_sort(
      found, found.begin() + static_cast<ptrdiff_t>(kept), {},
      [](const Neighbour& near) { return std::tuple(near.gap, near.body.traits->id); });
  found.resize(kept);
  return found;
}

}  // namespace

std::string EncodeSurroundings(const SceneReader& scene, const Sight& sight, const QueryPath& path,
                               std::span<const BodyId> hit, size_t& visits) {
  SeenBodies seen;
  SeenBodies at_tick;
  for (const auto& [gap, body] : FindNeighbours(scene, sight.time, path, hit, visits)) {
    seen.Add(scene, body);
    if (!sight.Sees(*body.traits)) seen.Mark(seen.size() - 1, kPassedOver);
    const uint32_t slot = scene.bodies.SlotOf(body.traits->id);
    if (sight.time != scene.time && slot != kNoSlot) at_tick.AddPresent(scene.bodies, slot);
  }
  inspector_v1::GetRecordedQueryResponse message;
  seen.Fill(*message.mutable_seen());
  if (at_tick.size() > 0) at_tick.Fill(*message.mutable_at_tick());
  return message.SerializeAsString();
}

}  // namespace hullwire::server
