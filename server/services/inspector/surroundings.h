#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "hullwire/core/scene/queries/sight.h"
#include "hullwire/core/scene/scene.h"

namespace hullwire::server {

// Where a query went: a ball that moves in a straight line.
struct QueryPath {
  Vec3d from;
  Vec3d to;
  double radius;
};

// A GetRecordedQueryResponse with the bodies around `path`, as `sight` saw them. Those in `hit`
// come first. `visits` rises by the number of bodies looked at.
std::string EncodeSurroundings(const SceneReader& scene, const Sight& sight, const QueryPath& path,
                               std::span<const BodyId> hit, size_t& visits);

}  // namespace hullwire::server
