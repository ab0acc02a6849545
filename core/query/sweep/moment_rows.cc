#include "hullwire/core/query/sweep/moment_rows.h"

#include <limits>

#include "hullwire/core/math/tolerances.h"

namespace hullwire {
namespace {

// Such a normal is no ghost, whatever lies round the triangle.
bool IsConvexBodyOnFace(const PairQuestion& question, const MovingPair& pair,
                        const Impact& impact) {
  if (question.b.is_convex()) return AreParallel(pair.a.TriangleNormal(), impact.normal);
  return question.a.is_convex() &&
         AreParallel(Rotate(pair.At(impact.fraction).b_in_a.rotation, pair.b.TriangleNormal()),
                     impact.normal);
}

}  // namespace

void WriteContact(const PairQuestion& question, const MovingPair& pair, const Impact& impact,
                  double max_distance) {
  const Transform b_in_a = pair.At(impact.fraction).b_in_a;
  const ConvexPair shapes{pair.a.convex, pair.b.convex, b_in_a};
  ConvexWorkspace& workspace = question.workspace;
  const Separation found =
      impact.point ? Separation{impact.distance, impact.normal, *impact.point}
                   : *Separate(shapes, std::numeric_limits<double>::infinity(), workspace);
  const Transform a_in_world = pair.motion.AInWorld(impact.fraction);
  question.out.SetMoment(impact.fraction,
                         pair.a.in_body != nullptr ? a_in_world * *pair.a.in_body : a_in_world,
                         max_distance);
  question.out.Add({pair.a.number, pair.b.number, found.distance, found.normal,
                    workspace.area.Find(shapes, found, Max(question.margin, found.distance),
                                        question.detail, workspace.work)});
}

void WriteContactsOfParts(const PairQuestion& question, const MovingPair& pair,
                          const Impact& impact, double max_distance, PartCollider& parts) {
  const PairMotion& motion = pair.motion;
  if (impact.fraction == 0 && WriteIfHitting(question, motion, {0, 0}, parts)) return;
  if (question.detail == Detail::kDeepest && IsConvexBodyOnFace(question, pair, impact)) {
    WriteContact(question, pair, impact, max_distance);
    return;
  }

  // Thin parts that just touch could be on either side of each other, so they are held apart.
  const double margin = Max(question.margin, impact.distance), arrival = motion.Arrival(margin);
  const Vec3d normal =
      pair.a.in_body != nullptr ? Rotate(pair.a.in_body->rotation, impact.normal) : impact.normal;
  Transform b_in_a = motion.At(impact.fraction).b_in_a;
  b_in_a.translation = b_in_a.translation + normal * (arrival / 4);
  question.out.SetMoment(impact.fraction, motion.AInWorld(impact.fraction), max_distance);
  PairQuestion wider = question;
  for (const double slack : {2 * arrival, arrival + kSureSeparation * motion.scale()}) {
    wider.margin = margin + slack;
    if (parts.Collide(wider, b_in_a) || question.allowance.IsSpent(question.workspace.work)) return;
  }
  WriteContact(question, pair, impact, max_distance);
}

bool WriteIfHitting(const PairQuestion& question, const PairMotion& motion, const Window& moment,
                    PartCollider& parts) {
  question.out.SetMoment(moment.start, motion.AInWorld(moment.end), question.margin);
  return parts.Collide(question, motion.At(moment.end).b_in_a);
}

}  // namespace hullwire
