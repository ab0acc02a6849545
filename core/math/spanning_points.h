// Reduces a contact polygon to four points. T is double, or a register with one polygon per lane.
#pragma once

#include <cstddef>

#include "hullwire/core/math/select.h"
#include "hullwire/core/math/vector.h"

namespace hullwire {

template <class T>
struct TaggedPoint {
  Vector3<T> position;
  T separation;
  // Only ever copied.
  T tag;
};

template <class Condition, class T>
TaggedPoint<T> Select(Condition condition, const TaggedPoint<T>& yes, const TaggedPoint<T>& no) {
  return {Select(condition, yes.position, no.position),
          Select(condition, yes.separation, no.separation), Select(condition, yes.tag, no.tag)};
}

template <class T>
struct SpanningPoints {
  TaggedPoint<T> points[4];
  // 1 to 4.
  T count;
};

// The first point with the highest score, which it leaves in `best_score`.
template <class T, class Score>
TaggedPoint<T> BestPoint(const TaggedPoint<T>* points, size_t count, T& best_score, Score score) {
  TaggedPoint<T> best = points[0];
  best_score = score(best);
  for (size_t i = 1; i < count; ++i) {
    const T candidate = score(points[i]);
    best = Select(candidate > best_score, points[i], best);
    best_score = Max(candidate, best_score);
  }
  return best;
}

// Takes `first`, the point farthest from it, the one that makes the largest triangle with those,
// and the one that adds most to that triangle. The points lie in a plane with the given normal, and
// may repeat. One that is within `distinct` of the span of the others ends the list.
template <class T>
SpanningPoints<T> SpanWithFour(const TaggedPoint<T>* points, size_t count,
                               const TaggedPoint<T>& first, const Vector3<T>& normal, T distinct) {
  using Point = TaggedPoint<T>;
  T length_squared, triangle, addition;
  const Point second = BestPoint(points, count, length_squared, [&](const Point& point) {
    return LengthSquared(point.position - first.position);
  });
  // Dotted with an offset from `from`, it gives twice the area on the left of the side.
  const auto left_of = [&](const Point& from, const Point& to) {
    return Cross(normal, to.position - from.position);
  };
  const Vector3<T> left_of_base = left_of(first, second);
  const Point third = BestPoint(points, count, triangle, [&](const Point& point) {
    return Abs(Dot(left_of_base, point.position - first.position));
  });

  const T outward = Select(Dot(left_of_base, third.position - first.position) > T(0), T(-1), T(1));
  const Vector3<T> outside[3] = {left_of_base * outward, left_of(second, third) * outward,
                                 left_of(third, first) * outward};
  const Point fourth = BestPoint(points, count, addition, [&](const Point& point) {
    const Vector3<T> offset = point.position - first.position;
    return Max(Max(Dot(outside[0], offset), Dot(outside[2], offset)),
               Dot(outside[1], point.position - second.position));
  });

  const T length = Sqrt(length_squared);
  const T least_area = length * distinct;
  const T found =
      Select(length > distinct,
             Select(triangle > least_area, Select(addition > least_area, T(4), T(3)), T(2)), T(1));
  return {{first, second, third, fourth}, found};
}

}  // namespace hullwire
