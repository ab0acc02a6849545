#pragma once

#include <cstdint>

#include "hullwire/core/math/transform.h"

namespace hullwire {

template <class T>
struct LinkBall {
  Vector3<T> centre;
  T radius;
};

template <class T>
struct PlacedLink {
  // In the link's own frame.
  LinkBall<T> ball;
  // From the set's first link.
  Vector3<T> place;
  // Of the ball's radius.
  T growth;
  Quaternion<T> rotation;
};

// One set of a robot's links, and the pairs of them that may touch. Every array goes on to a whole
// number of the widest registers.
struct LinkSet {
  const PlacedLink<float>* links;
  uint32_t link_count;
  // Two links for each.
  const uint32_t* pairs;
  uint32_t pair_count;
  // Scratch.
  LinkBall<float>* balls;
};

}  // namespace hullwire
