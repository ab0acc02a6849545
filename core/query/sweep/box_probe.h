#pragma once

#include "hullwire/core/query/sweep/moving_pair.h"
#include "hullwire/core/spatial/float4.h"

namespace hullwire {

struct CentredBox {
  Vec3d centre;
  Vec3d half_extents;
};

// The line that a point of B follows through A's frame, near enough, for a time either side of now.
struct StraightPath {
  StraightPath(const Instant& now, const Vec3d& point_in_b, double time);

  Vec3d middle;
  Vec3d velocity;
  // How far the point can be from where the line has it.
  double stray = 0;
};

// A box of B as it moves through A's frame for a stretch of time, to be tested against four of A's
// boxes at once. Its path is taken as straight, and it is widened by all that this leaves out.
class BoxProbe {
 public:
  // Per lane. Times run from -1 to 1 over the probe's stretch.
  struct Meetings {
    Mask4 met;
    Float4 start;
    Float4 end;

    // To the times at which travel * time lies between `low` and `high`.
    void Narrow(Float4 low, Float4 high, Float4 inverse_travel) {
      const Float4 one = low * inverse_travel, other = high * inverse_travel;
      start = Max(Min(one, other), start);
      end = Min(Max(one, other), end);
    }
  };

  // The test along A's axes, ready for many nodes.
  struct Slabs {
    // Outside these times the probe is surely farther from the box than the distance.
    Meetings Meet(const Vec3x4& box_min, const Vec3x4& box_max) const {
      Meetings meetings{{}, start, end};
      meetings.Narrow(box_min.x - max.x, box_max.x - min.x, inverse_travel.x);
      meetings.Narrow(box_min.y - max.y, box_max.y - min.y, inverse_travel.y);
      meetings.Narrow(box_min.z - max.z, box_max.z - min.z, inverse_travel.z);
      meetings.met = (meetings.start <= meetings.end) & (box_min.x <= box_max.x);
      return meetings;
    }

    Vec3x4 min;
    Vec3x4 max;
    Vec3x4 inverse_travel;
    Float4 start;
    Float4 end;
  };

  // `middle` is the middle of `stretch`. `part` is what the box holds, if that is convex, or null.
  // No box that will be tested reaches beyond `reach` from A's origin.
  BoxProbe(const Instant& middle, const Window& stretch, const CentredBox& box,
           const MovingPart* part, double reach, double blur);

  // How far turning can take it from the straight path.
  double stray() const { return stray_; }

  // Whether its bounds along A's axes hold much that its own box does not.
  bool is_slanted() const { return is_slanted_; }

  Slabs SlabsFor(const Window& window, double distance) const {
    const float widening = Widening(distance);
    const Vec3 all{widening, widening, widening};
    return {Broadcast(min_ - all), Broadcast(max_ + all), Broadcast(inverse_travel_),
            Time(window.start, -kBoundsClearance), Time(window.end, kBoundsClearance)};
  }
  // Narrows what the slabs found, by the axes of its own box.
  void NarrowByOwnAxes(const Vec3x4& min, const Vec3x4& max, double distance,
                       Meetings& meetings) const;
  // The same, by the planes of four triangles and their outlines as the probe sees them coming.
  void NarrowByTriangles(const Vec3x4 (&corners)[3], double distance, Meetings& meetings) const;
  // It comes no closer than this during the meetings.
  Float4 LeastDistance(const Vec3x4& min, const Vec3x4& max, const Meetings& meetings) const;

  double Fraction(float time) const { return middle_ + half_length_ * time; }
  // `slack` covers the rounding.
  float Time(double fraction, double slack) const {
    return static_cast<float>((fraction - middle_) * time_per_fraction_ + slack);
  }

 private:
  float Widening(double distance) const {
    return static_cast<float>(widening_ + distance * (1 + kBoundsClearance));
  }
  // Of the core's box, from its centre.
  Float4 ExtentAlong(const Vec3x4& direction) const;

  double middle_;
  double half_length_;
  double time_per_fraction_;
  bool is_slanted_;
  double stray_;
  // The radius, the stray and the clearance for rounding.
  double widening_;
  float least_travel_;
  Vec3 centre_;
  // In one unit of time.
  Vec3 travel_;
  Vec3 inverse_travel_;
  // The bounds of the core along A's axes.
  Vec3 min_;
  Vec3 max_;
  Matrix3<float> axes_;
  Vec3 core_extents_;
};

}  // namespace hullwire
