#include "hullwire/core/scene/queries/query_checks.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "hullwire/core/base/number_text.h"
#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/query/batch.h"
#include "hullwire/core/query/sweep/sliding_tolerances.h"
#include "hullwire/core/query/validation.h"

namespace hullwire {
namespace {

using std::to_string;

template <class Number>
Status CheckCoordinates(std::string_view field, std::span<const Number> numbers) {
  const auto bad = std::ranges::find_if(
      numbers, [](double number) { return !(std::abs(number) <= kMaxWorldCoordinate); });
  if (bad == numbers.end()) return {};
  return InvalidArgument(
      std::string(field) + "[" + to_string(bad - numbers.begin()) + "] is " + NumberText(*bad) +
      (std::isfinite(*bad) ? ", beyond the limit of " + NumberText(kMaxWorldCoordinate) : ""));
}

Status CheckSets(const Probes& probes, size_t count, const QueryLimits& limits) {
  const size_t set_size = std::max(probes.set_size, 1U);
  if (count % set_size != 0) {
    return InvalidArgument("set_size is " + to_string(set_size) + ", which does not divide the " +
                           to_string(count) + " probes");
  }
  const std::span<const uint32_t> pairs = probes.self_pairs;
  if (pairs.size() % 2 != 0) {
    return InvalidArgument("self_pairs has " + to_string(pairs.size()) +
                           " entries; it needs 2 per pair");
  }
  if (const size_t total = count / set_size * (pairs.size() / 2); total > limits.max_pairs) {
    return ResourceExhausted("self_pairs makes " + to_string(total) +
                             " pairs over all sets; the limit is " + to_string(limits.max_pairs));
  }
  for (size_t i = 0; i < pairs.size(); ++i) {
    const auto found = [&] { return "self_pairs[" + to_string(i) + "] is " + to_string(pairs[i]); };
    if (pairs[i] >= set_size) {
      return InvalidArgument(found() + ", but the size of a set is " + to_string(set_size));
    }
    if (i % 2 == 1 && pairs[i] == pairs[i - 1]) {
      return InvalidArgument(found() + ", which pairs a probe with itself");
    }
  }
  return {};
}

Status CheckSlideSettings(const Slides& slides) {
  for (int axis = 0; axis < 3; ++axis) {
    if (std::isfinite(slides.up[axis])) continue;
    return InvalidArgument(std::string("up.") + "xyz"[axis] + " is " + NumberText(slides.up[axis]));
  }
  if (slides.up == Vec3d{0, 0, 0}) return InvalidArgument("up is all zeros; it needs a direction");
  const auto bad = [](const char* field, float value, const std::string& rule) {
    return InvalidArgument(field + (" is " + NumberText(value)) + "; it must be " + rule);
  };
  const auto most = [] { return NumberText(kMaxLocalCoordinate); };
  if (!(slides.max_slope_degrees >= 0 && slides.max_slope_degrees <= 90)) {
    return bad("max_slope_degrees", slides.max_slope_degrees, "from 0 to 90");
  }
  if (!(slides.step_height >= 0 && slides.step_height <= kMaxLocalCoordinate)) {
    return bad("step_height", slides.step_height, "from 0 to " + most());
  }
  if (!(slides.skin > 0 && slides.skin <= kMaxLocalCoordinate)) {
    return bad("skin", slides.skin, "above 0, and at most " + most());
  }
  if (!slides.view.include_triggers) return {};
  return InvalidArgument("view.include_triggers is set, but triggers stop no move");
}

Status CheckMovers(const Slides& slides, size_t count) {
  const std::span<const Shape* const> shapes = slides.bodies.shapes;
  const Batch batch(
      CollideQuery{.bodies = slides.bodies, .pairs = {}, .margins = {}, .end_poses = {}});
  for (uint32_t move = 0; move < count; ++move) {
    const Shape& shape = batch.shape(move);
    if (!shape.is_convex()) {
      return InvalidArgument("bodies.shapes[" +
                             to_string(std::ranges::find(shapes, &shape) - shapes.begin()) +
                             "] is a mesh, height field or compound; only convex shapes slide");
    }
    const float* const by = &slides.displacements[3 * size_t{move}];
    const Vec3d far = Abs(batch.position(move)) + Abs(Vec3d{by[0], by[1], by[2]});
    const double least = Max(kLeastSkinOfReach * shape.summary().reach,
                             kLeastSkinOfCoordinate * Max(Max(far.x, far.y), far.z));
    if (slides.skin < least) {
      return InvalidArgument("skin is " + NumberText(slides.skin) +
                             ", which rounding would lose; move " + to_string(move) +
                             " needs at least " + NumberText(least) +
                             " for its size, position and displacement");
    }
  }
  return {};
}

}  // namespace

Status CheckView(const View& view, size_t count, std::string_view item) {
  for (const auto& [field, size] :
       {std::pair{"view.times", view.times.size()}, std::pair{"view.masks", view.masks.size()},
        std::pair{"view.ignore_groups", view.ignore_groups.size()}}) {
    if (size <= 1 || size == count) continue;
    return InvalidArgument(std::string(field) + " has " + to_string(size) +
                           " entries; it needs none, 1 for all, or " + to_string(count) +
                           ", 1 per " + std::string(item));
  }
  const auto bad = std::ranges::find_if(view.times, [](double time) { return std::isnan(time); });
  if (bad == view.times.end()) return {};
  return InvalidArgument("view.times[" + to_string(bad - view.times.begin()) + "] is NaN");
}

Status CheckRays(const Rays& rays, const QueryLimits& limits) {
  const size_t numbers = rays.origins.size(), count = numbers / 3;
  if (count > limits.max_bodies) {
    return ResourceExhausted("origins has " + to_string(count) + " rays; the limit is " +
                             to_string(limits.max_bodies));
  }
  if (numbers % 3 != 0) {
    return InvalidArgument("origins has " + to_string(numbers) +
                           " numbers, which is not a multiple of 3");
  }
  if (rays.displacements.size() != numbers) {
    return InvalidArgument("displacements has " + to_string(rays.displacements.size()) +
                           " numbers; it needs " + to_string(numbers) + ", 3 per ray");
  }
  Status checked = CheckCoordinates("origins", rays.origins);
  if (checked.ok()) checked = CheckCoordinates("displacements", rays.displacements);
  return checked.ok() ? CheckView(rays.view, count, "ray") : checked;
}

Status CheckSlides(const Slides& slides, const QueryLimits& limits) {
  const size_t numbers = slides.bodies.poses.positions.size(), count = numbers / 3;
  if (count > limits.max_bodies) {
    return ResourceExhausted("bodies.poses has " + to_string(count) + " poses; the limit is " +
                             to_string(limits.max_bodies));
  }
  Status checked = CheckPlacements(slides.bodies);
  if (!checked.ok()) return checked;
  if (slides.displacements.size() != numbers) {
    return InvalidArgument("displacements has " + to_string(slides.displacements.size()) +
                           " numbers; it needs " + to_string(numbers) + ", 3 per move");
  }
  checked = CheckCoordinates("displacements", slides.displacements);
  if (checked.ok()) checked = CheckSlideSettings(slides);
  if (checked.ok()) checked = CheckMovers(slides, count);
  return checked.ok() ? CheckView(slides.view, count, "move") : checked;
}

Status CheckProbes(const Probes& probes, const QueryLimits& limits) {
  CollideQuery query;
  query.bodies = probes.bodies;
  query.pairs.emplace();
  query.margin = probes.margin;
  query.end_poses = probes.end_poses;
  query.closest_approach = probes.closest_approach;
  query.sweep_filter = probes.sweep_filter;
  const size_t count = probes.bodies.poses.positions.size() / 3;
  Status checked = CheckQuery(query, limits);
  if (checked.ok()) checked = CheckSets(probes, count, limits);
  return checked.ok() ? CheckView(probes.view, count, "probe") : checked;
}

}  // namespace hullwire
