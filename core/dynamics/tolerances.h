// Every tolerance of the simulation, with its reason.
#pragma once

namespace hullwire::dynamics {

// No number that a user gives is larger, so that products of two are finite floats.
inline constexpr double kLargestInput = 1e15;
inline constexpr double kLeastMass = 1e-12;
inline constexpr double kLeastInertia = 1e-24;
inline constexpr double kMostInertia = 1e27;
// An inverse inertia in floats keeps two digits of its least part, if no moment is less than this
// share of the greatest.
inline constexpr double kLeastInertiaShare = 1e-5;
// A shorter step lets time pass and nothing move, or a kinematic body's speed could be any.
inline constexpr double kLeastSimulatedSeconds = 1e-7;
// A step is not cut once more for being this share too long, which a clock's rounding makes it.
inline constexpr double kTimeRounding = 1e-3;

// Contacts and joints are springs. Their frequency is this many radians a substep, and they are far
// from overshooting. A stack gets unstable once the bias, about frequency / (2 * damping), is above
// the leak, about 1 / (2 * damping * frequency).
inline constexpr double kRadiansPerSubstep = 0.8;
inline constexpr double kDampingRatio = 10;
// In radians a second: how fast a joint that is twisted out of place turns back.
inline constexpr double kMostTurnBack = 4;
// Limits on an angle leave room on the circle, so that it is plain which of them it has passed.
inline constexpr double kWidestAngularLimits = 6;
// Of a body's inverse mass: the response that it seems to have along a locked axis.
inline constexpr float kLockedResponse = 1e-4F;

// These are shares of the contact offset.

// What a contact may sink beyond its load's due. Pushing that out leaves half a percent of the
// offset in speed for each hundredth.
inline constexpr float kSlop = 0.005F;
// A contact that was pushed on is held until its gap is wider, so that its events do not flicker.
inline constexpr float kHeldGap = 0.05F;
// That is along its normal. In no direction is it wider than this.
inline constexpr float kWidestHeldGap = 0.15F;
// A manifold serves again until its points have moved this far, and by no more than kLastingTurn
// of the lesser body's radius. Its plane is then off by the square of that.
inline constexpr float kLastingDrift = 0.1F;
inline constexpr float kLastingTurn = 0.01F;
// Bodies are always neighbours within the first of these gaps, and beyond it only by chance. So a
// pair's manifolds serve again only if they were found within the second.
inline constexpr float kNeighbourGap = 1.5F;
inline constexpr float kLastingGap = 1.25F;
// Bodies whose travel in an interval is less need no care for where they will be.
inline constexpr float kSlowTravel = 0.25F;
// Looking ahead ends this close to a surface. A ball that rolls over a seam then meets it at an
// angle no steeper than its own sinking gives.
inline constexpr float kArrivedAhead = 0.0005F;
// How far a new contact is pressed in to see whether it is a mere graze, but by no more than
// kProbedThickness of the body's thickness. It is one if it then is under kGrazeShare as deep.
inline constexpr float kGrazeProbe = 0.25F;
inline constexpr float kProbedThickness = 0.1F;
inline constexpr float kGrazeShare = 0.25F;

// A contact whose surfaces slip by the contact offset in this time is sliding.
inline constexpr float kSlipSeconds = 1;
// A body that does not ask for more looks ahead by at most this share of its radius.
inline constexpr float kLookaheadShare = 0.5F;
// A new manifold takes over the load of an old one whose normal has a greater cosine with its own.
inline constexpr float kSameContactCosine = 0.9F;
// A ball of 2 cm radius, sunk by its weight, meets a seam at about this angle; a larger one at
// less.
inline constexpr float kSkimmingSine = 0.05F;
// Ground that is steeper to a wheel's axis than this cosine is a wall, and does not carry it.
inline constexpr double kSteepestGroundCosine = 0.2;

}  // namespace hullwire::dynamics
