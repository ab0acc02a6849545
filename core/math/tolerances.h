// Every tolerance of the core, with its reason. A shape's reach is the distance from its local
// origin to its farthest point; float rounding grows with it, so most of these are shares of it.
#pragma once

#include "hullwire/core/math/select.h"

namespace hullwire {

// Local coordinates stay below this, and a shape's reach above that, so that their squares are
// normal floats.
inline constexpr double kMaxLocalCoordinate = 1e12;
inline constexpr double kMinReach = 1e-12;

// World coordinates stay below this, so that the square of any distance is a finite float.
inline constexpr double kMaxWorldCoordinate = 1e15;

// The contract's bound on the error of a signed distance. Points get ten times as much.
template <class T>
T DistanceBound(T reach_a, T reach_b, T distance) {
  return T(4e-5F) * Min(reach_a, reach_b) + T(2e-6F) * Max(reach_a, reach_b) +
         T(1e-6F) * Abs(distance);
}

// How far cooking may move a hull's surface, as a share of its reach. Rounding a plane's points to
// floats scatters them by up to 1e-7, which must still count as one face; a large hull's whole
// error budget is 2e-6.
inline constexpr double kCookingTolerance = 5e-7;

// The kernels work in floats. These are shares of a pair's scale, the sum of its two reaches.

// Rounding and cooking move a separation by less than half of this, so beyond it the sign is sure.
inline constexpr float kSureSeparation = 2e-6F;
// The same for a pair that is placed in floats alone, as a share of its scale and its distance.
inline constexpr float kRoughSeparation = 1e-5F;
// An edge axis must beat the best face by this, or rounding would tilt a flat contact's normal.
inline constexpr float kFacePreference = 1e-7F;
// Features this close count as level with each other, and points as inside a face's side.
inline constexpr float kLevelTolerance = 4e-7F;
// Contact points closer than this to the others, or to the line through them, add nothing.
inline constexpr float kDistinctPoints = 2e-6F;

// Edges whose squared sine is less are parallel, and a face axis serves as well as theirs.
inline constexpr float kParallelSineSquared = 1e-14F;
// Clipping in floats blurs a corner by the rounding over the sine of its angle, and over the cosine
// of the face's tilt. A face past either of these is clipped in doubles.
inline constexpr double kNeedleSine = 0.03;
inline constexpr float kSteepFaceCosine = 0.5F;
// The other face needs a height only over the corners that it covers.
inline constexpr float kSteepIncidentCosine = 0.1F;

// The general routines work in doubles. These too are shares of a pair's scale.

// An iteration stops once its bounds on the distance are this close.
inline constexpr double kConverged = 1e-8;
// A gap or a thickness below this has no direction that is as exact as a float.
inline constexpr double kTouching = 1e-9;
// A point must be this far above a face to see it, or coplanar points would make empty triangles.
inline constexpr double kCoplanar = 1e-12;
// Past a corner this sharp, the tolerance of its two sides would reach too far.
inline constexpr double kSharpCornerSine = 0.1;
// A face tilted past this cosine is edge-on, and has no height over a point.
inline constexpr double kEdgeOnCosine = 1e-4;

// A turning pair has hit once it is this close to the margin: several times kConverged, so that a
// measured gap always leaves room for a step.
inline constexpr double kArrived = 1e-7;
// A sweep widens each bounding ball or box by this share of the lengths that place it, which covers
// a dozen roundings to floats.
inline constexpr double kBoundsClearance = 1e-6;
// The rounding of a position along a motion in doubles, as a share of the travel.
inline constexpr double kTravelRounding = 4e-16;
// The sine of half the tilt that rounding two rotations to floats can give an axle.
inline constexpr double kAxleWobble = 1.5e-7;

// Meshes, height fields and compounds.

// Trees are walked in floats. A bound on a gap is trusted to within this share of the two reaches
// and the distance between the origins: a few roundings in each of a dozen operations.
inline constexpr double kBoundsSlack = 2e-6;
// Parts of one shape that are within this share of its reach are flush, as rounding their vertices
// and poses to floats leaves them. A triangle that is thinner has no normal of its own.
inline constexpr double kFlush = 1e-6;
// Directions whose sine is less are the same, and a surface that slopes less is level.
inline constexpr double kLevelSine = 1e-6;
// A shape that is moved up to another stops this share of their scale short of it, where the gap
// still has a direction.
inline constexpr double kStandoff = 1e-7;
// Contacts whose normals have a greater cosine push the same way, so neither yields to the other.
inline constexpr double kSameWayCosine = 0.99;

// A triangle narrower than this share of its length is closer to its sides than to the plane that
// its rounded normal gives.
inline constexpr double kSliverWidth = 1e-8;

// A stored normal's squared length is this close to 1, or the data is damaged.
inline constexpr double kUnitLengthTolerance = 1e-9;

// Below this, the sum or difference of two unit normals in doubles has a direction less exact than
// a float.
inline constexpr double kDegenerateArc = 1e-8;

// Cooking shakes each point by up to this share of the cloud's extent on each axis, so that none
// are exactly coplanar: far above the rounding of doubles, far below kCookingTolerance.
inline constexpr double kJoggle = 1e-9;

// Shares of the cooking tolerance. All steps together may use kUsableShare, which leaves room for
// the joggle. Dropping vertices may use kPruningShare, twice what rounding to floats can cause,
// and merging faces gets what is left. A cloud that is within kPruningShare of a line is refused,
// and one thinner than kFlatShare is a polygon. No vertex is more than kOverhangShare above a face.
inline constexpr double kUsableShare = 0.98;
inline constexpr double kPruningShare = 0.5;
inline constexpr double kFlatShare = 0.95;
inline constexpr double kOverhangShare = 0.08;

// The rounding of a point's height above a plane in doubles, as a share of the reach.
inline constexpr double kPlaneRounding = 4e-15;

// A simplified hull stands off by this share of its reach, which covers rounding its vertices to
// floats (6e-8) and a face's overhang (4e-8).
inline constexpr double kSimplifiedClearance = 1.25e-7;

// In cooking tolerances. A thinner solid is thickened by this before it is simplified, or its rim
// would be so sharp that the clearance moved it far out.
inline constexpr double kLeastSimplifiedThickness = 16;

// Two surfaces of a mesh are flush if they are this close, as a share of their distance from the
// origin: a few times what rounding a plane's points to floats leaves.
inline constexpr double kFlushSurfaces = 5e-7;

// Scale factors that differ by this share are of one size, and a shear of this much is none. Both
// cover factors and rotations that were rounded to floats.
inline constexpr double kScaleRounding = 5e-7;

}  // namespace hullwire
