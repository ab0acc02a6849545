#include "hullwire/core/query/validation.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>

#include "hullwire/core/base/number_text.h"
#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/query/batch.h"

namespace hullwire {
namespace {

using std::to_string;

std::string Indexed(std::string_view field, size_t index) {
  return std::string(field) + "[" + to_string(index) + "]";
}

// The first index below `count` whose fault(index) has its top bit set, or `count`. Good input
// takes one pass with no branch, which the compiler vectorises.
template <class Fault>
size_t FirstFault(size_t count, Fault fault) {
  using Signed = std::make_signed_t<decltype(fault(0))>;
  decltype(fault(0)) any = 0;
  for (size_t i = 0; i < count; ++i) any |= fault(i);
  if (static_cast<Signed>(any) >= 0) return count;
  size_t index = 0;
  while (static_cast<Signed>(fault(index)) >= 0) ++index;
  return index;
}

// Without their signs, floating-point numbers sort as their bits do, with NaN last.
size_t FirstBadCoordinate(std::span<const double> coordinates) {
  return FirstFault(coordinates.size(), [&](size_t i) {
    return std::bit_cast<uint64_t>(kMaxWorldCoordinate) -
           (std::bit_cast<uint64_t>(coordinates[i]) << 1 >> 1);
  });
}

size_t FirstNotFinite(std::span<const float> numbers) {
  return FirstFault(numbers.size(), [&](size_t i) {
    return std::bit_cast<uint32_t>(std::numeric_limits<float>::max()) -
           (std::bit_cast<uint32_t>(numbers[i]) << 1 >> 1);
  });
}

size_t FirstZeroQuaternion(std::span<const float> rotations) {
  return FirstFault(rotations.size() / 4, [&](size_t i) {
    uint64_t halves[2];
    std::memcpy(halves, &rotations[4 * i], sizeof halves);
    return ((halves[0] | halves[1]) & 0x7FFFFFFF7FFFFFFF) - 1;
  });
}

Error BadCoordinate(const std::string& field, double value) {
  const std::string found = field + " is " + NumberText(value);
  if (!std::isfinite(value)) return InvalidArgument(found);
  return InvalidArgument(found + ", beyond the limit of " + NumberText(kMaxWorldCoordinate));
}

Status CheckIndices(std::string_view field, std::span<const uint32_t> indices, size_t count,
                    std::string_view counted) {
  const size_t bad = FirstFault(indices.size(), [&](size_t i) { return count - 1 - indices[i]; });
  if (bad == indices.size()) return {};
  return InvalidArgument(Indexed(field, bad) + " is " + to_string(indices[bad]) +
                         ", but the number of " + std::string(counted) + " is " + to_string(count));
}

Status CheckCount(std::string_view field, size_t count, std::string_view counted, size_t limit) {
  if (count <= limit) return {};
  return ResourceExhausted(std::string(field) + " has " + to_string(count) + " " +
                           std::string(counted) + "; the limit is " + to_string(limit));
}

Error BadMargin(const std::string& field, float margin) {
  return InvalidArgument(field + " is " + NumberText(margin) + "; it must be 0 or more");
}

Status CheckMargins(const CollideQuery& query, size_t pairs) {
  if (!(query.margin >= 0)) return BadMargin("margin", query.margin);
  const std::span<const float> margins = query.margins;
  if (margins.empty()) return {};
  if (query.margin != 0) return InvalidArgument("margin and margins are both set; give only one");
  if (margins.size() != pairs) {
    return InvalidArgument("margins has " + to_string(margins.size()) +
                           " entries; it needs none or " + to_string(pairs) + ", 1 per pair");
  }
  const size_t bad = FirstFault(pairs, [&](size_t i) { return margins[i] >= 0 ? 0U : ~0U; });
  if (bad < pairs) return BadMargin(Indexed("margins", bad), margins[bad]);
  return {};
}

Status CheckMotion(const CollideQuery& query) {
  if (!query.end_poses) {
    if (query.sweep_filter != SweepFilter::kNone) {
      return InvalidArgument("approaching_only is set, but there are no end_poses to move to");
    }
    if (!query.closest_approach) return {};
    return InvalidArgument("closest_approach is set, but there are no end_poses to move to");
  }
  if (query.closest_approach && query.sweep_filter != SweepFilter::kNone) {
    return InvalidArgument("closest_approach and approaching_only are both set; give only one");
  }
  const size_t needed = query.bodies.poses.positions.size();
  if (query.end_poses->positions.size() != needed) {
    return InvalidArgument("end_poses.positions has " +
                           to_string(query.end_poses->positions.size()) + " numbers; it needs " +
                           to_string(needed) + ", 3 per body");
  }
  return CheckPoses("end_poses", *query.end_poses);
}

Status CheckBodiesAndPairs(const CollideQuery& query, const QueryLimits& limits) {
  const size_t bodies = query.bodies.poses.positions.size() / 3;
  Status checked = CheckCount("bodies.poses", bodies, "poses", limits.max_bodies);
  if (!checked.ok()) return checked;
  checked =
      query.pairs
          ? CheckCount("pairs.bodies", query.pairs->size() / 2, "pairs", limits.max_pairs)
          : CheckCount("bodies.poses", query.all_pairs ? 0 : bodies / 2, "pairs", limits.max_pairs);
  if (!checked.ok()) return checked;
  checked = CheckPlacements(query.bodies);
  if (!checked.ok()) return checked;

  if (query.all_pairs) {
    if (query.pairs) return InvalidArgument("pairs and all_pairs are both set; give only one");
    if (query.margins.empty()) return {};
    return InvalidArgument("margins is set, but all_pairs lists no pairs; give margin instead");
  }
  if (!query.pairs) {
    if (bodies % 2 == 0) return {};
    return InvalidArgument("bodies.poses has " + to_string(bodies) +
                           " poses; without a list of pairs it needs an even number");
  }
  if (query.pairs->size() % 2 != 0) {
    return InvalidArgument("pairs.bodies has " + to_string(query.pairs->size()) +
                           " entries; it needs 2 per pair");
  }
  return CheckIndices("pairs.bodies", *query.pairs, bodies, "bodies");
}

}  // namespace

Status CheckQuery(const CollideQuery& query, const QueryLimits& limits) {
  if (Status checked = CheckBodiesAndPairs(query, limits); !checked.ok()) return checked;
  if (Status checked = CheckMargins(query, Batch(query).pair_count()); !checked.ok()) {
    return checked;
  }
  if (!query.parting_axes.empty() &&
      (query.all_pairs || query.parting_axes.size() != Batch(query).pair_count())) {
    return InvalidArgument("parting_axes needs no entries, or 1 per listed pair");
  }
  return CheckMotion(query);
}

Status CheckPoses(std::string_view field, const Poses& poses) {
  const size_t count = poses.positions.size() / 3;
  const auto named = [&](const char* column) { return std::string(field) + column; };
  if (poses.positions.size() % 3 != 0) {
    return InvalidArgument(named(".positions") + " has " + to_string(poses.positions.size()) +
                           " numbers, which is not a multiple of 3");
  }
  if (!poses.rotations.empty() && poses.rotations.size() != 4 * count) {
    return InvalidArgument(named(".rotations") + " has " + to_string(poses.rotations.size()) +
                           " numbers; it needs none or " + to_string(4 * count) + ", 4 per pose");
  }
  if (const size_t bad = FirstBadCoordinate(poses.positions); bad < poses.positions.size()) {
    return BadCoordinate(Indexed(named(".positions"), bad), poses.positions[bad]);
  }
  if (const size_t bad = FirstNotFinite(poses.rotations); bad < poses.rotations.size()) {
    return BadCoordinate(Indexed(named(".rotations"), bad), poses.rotations[bad]);
  }
  if (const size_t bad = FirstZeroQuaternion(poses.rotations); bad < poses.rotations.size() / 4) {
    return InvalidArgument(Indexed(named(".rotations"), 4 * bad) +
                           " starts the quaternion of pose " + to_string(bad) +
                           ", which is all zeros");
  }
  return {};
}

Status CheckPlacements(const Placements& bodies) {
  if (Status checked = CheckPoses("bodies.poses", bodies.poses); !checked.ok()) return checked;
  const auto null = std::find(bodies.shapes.begin(), bodies.shapes.end(), nullptr);
  if (null != bodies.shapes.end()) {
    return InvalidArgument(Indexed("bodies.shapes", null - bodies.shapes.begin()) + " is null");
  }
  const size_t count = bodies.poses.positions.size() / 3, shapes = bodies.shapes.size();
  if (bodies.shape_indices.empty()) {
    if (shapes == 0 ? count == 0 : count % shapes == 0) return {};
    return InvalidArgument("bodies.shapes has " + to_string(shapes) +
                           " entries, which do not repeat a whole number of times over " +
                           to_string(count) + " poses; give bodies.shape_indices");
  }
  if (bodies.shape_indices.size() != count) {
    return InvalidArgument("bodies.shape_indices has " + to_string(bodies.shape_indices.size()) +
                           " entries; it needs none or " + to_string(count) + ", 1 per pose");
  }
  return CheckIndices("bodies.shape_indices", bodies.shape_indices, shapes, "shapes");
}

Status CheckPose(std::string_view field, const Pose& pose) {
  const double position[] = {pose.position.x, pose.position.y, pose.position.z};
  const float rotation[] = {pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w};
  if (const size_t bad = FirstBadCoordinate(position); bad < 3) {
    return BadCoordinate(std::string(field) + ".position." + "xyz"[bad], position[bad]);
  }
  if (const size_t bad = FirstNotFinite(rotation); bad < 4) {
    return BadCoordinate(std::string(field) + ".rotation." + "xyzw"[bad], rotation[bad]);
  }
  if (FirstZeroQuaternion(rotation) == 0) {
    return InvalidArgument(std::string(field) + ".rotation is all zeros");
  }
  return {};
}

}  // namespace hullwire
