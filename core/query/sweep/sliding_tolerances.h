// The tolerances of sweeps and moves that slide along a surface, with their reasons.
#pragma once

namespace hullwire {

// Rounding the corners of a small triangle tilts its plane by up to this, so a part that rises no
// more steeply above a contact's plane is flush with it.
inline constexpr double kSeamSine = 1e-3;
// Faces whose normals have a greater cosine are one surface, and not a floor and its wall.
inline constexpr double kSameSurfaceCosine = 0.75;
// A body that sinks from the start gets half as deep within this share of the time: a half at a
// steady speed, and 0.71 from rest. One that is driven in later takes nearly all of it.
inline constexpr double kSteadyApproach = 0.75;

// A move may come closer than its skin by this share of it, or rounding would stop it at seams.
inline constexpr double kSkinSlack = 1.0 / 256;
// The least skin whose slack is above the rounding of a distance, as shares of the shape's reach
// and of its coordinates.
inline constexpr double kLeastSkinOfReach = 1e-7;
inline constexpr double kLeastSkinOfCoordinate = 1e-12;
// The surface round a contact is probed this many skins from its point, and a lower ledge is none.
inline constexpr double kProbeSkins = 0.25;
// A slope's cosine may fall short of the limit's by this, as a ramp built at the limit does.
inline constexpr double kSlopeRounding = 1e-5;
// A face whose normal rises less than this is upright, whatever the slope limit.
inline constexpr double kUprightCosine = 1e-3;
// A mover that starts within its skin of a surface may stay as close to faces whose normals have a
// greater cosine with that one: a ramp of 45 degrees, but no wall.
inline constexpr double kLiftedStopCosine = 0.7;
// A way that was turned along a plane still runs into it by this share of its length.
inline constexpr double kTurnRounding = 1e-12;

}  // namespace hullwire
