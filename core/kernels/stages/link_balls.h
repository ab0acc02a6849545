// Places the balls of a robot's links, one link per lane, and tries them, one pair per lane.
#pragma once

#include <cstdint>

#include "hullwire/core/kernels/link_set.h"
#include "hullwire/core/kernels/stages/rough_flags.h"
#include "hullwire/core/math/tolerances.h"

namespace hullwire::HULLWIRE_ISA {

inline void PlaceLinkBalls(const PlacedLink<float>* links, LinkBall<float>* balls) {
  const auto link = Gather<PlacedLink>([&](uint32_t lane) { return links + lane; });
  const Mask usual = HasUsualLength(link.rotation);
  const Vec3s centre =
      Select(usual, Rotate(ToMatrix(link.rotation), link.ball.centre), Vec3s{0, 0, 0});
  const Floats radius = Select(usual, link.ball.radius + link.growth, __builtin_inff());
  const Vec3s away = Abs(link.place);
  const Floats noise = ((away.x + away.y) + (away.z + radius)) * kRoughSeparation;
  Scatter<LinkBall>({link.place + centre, radius + noise},
                    [&](uint32_t lane) { return balls + lane; });
}

// Lists the pairs whose balls overlap, and returns how many there are.
[[gnu::flatten]] inline uint32_t FindNearLinks(const LinkSet& links, uint32_t* near) {
  const LinkSet set = links;
  for (uint32_t first = 0; first < set.link_count; first += kLanes) {
    PlaceLinkBalls(set.links + first, set.balls + first);
  }
  uint32_t count = 0;
  for (uint32_t first = 0; first < set.pair_count; first += kLanes) {
    const uint32_t* const pairs = set.pairs + 2 * size_t{first};
    const auto a = Gather<LinkBall>([&](size_t lane) { return set.balls + pairs[2 * lane]; });
    const auto b = Gather<LinkBall>([&](size_t lane) { return set.balls + pairs[2 * lane + 1]; });
    const Floats reach = a.radius + b.radius;
    const uint32_t filled = set.pair_count - first < kLanes ? set.pair_count - first : kLanes;
    ForEachBit(Bits(LengthSquared(b.centre - a.centre) <= reach * reach) & LowBits(filled),
               [&](uint32_t lane) { near[count++] = first + lane; });
  }
  return count;
}

}  // namespace hullwire::HULLWIRE_ISA
