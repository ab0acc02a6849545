#pragma once

#include <cstddef>
#include <optional>

#include "hullwire/core/base/column.h"
#include "hullwire/core/query/parts/body.h"
#include "hullwire/core/query/parts/least_contacts.h"
#include "hullwire/core/query/parts/near_pairs.h"
#include "hullwire/core/query/parts/seams.h"

namespace hullwire::parts {

// Turns the touches of single elements into the contacts of two bodies. A true normal stands. A
// ghost takes a face's, and then still yields if another contact parts its elements with a shorter
// push, as the top of a kerb does for its side. It keeps its memory between pairs.
class ContactGatherer {
 public:
  // Borrows all four until Finish. No contact is more distant than `limit`.
  void Start(const Body& a, const Body& b, double limit, LeastContacts& kept,
             PartWorkspace& workspace);
  // Takes every pair that the walk visits, and how it lies if that is within the limit.
  void Add(const NearPair& pair, const std::optional<Separation>& found);
  // Leaves a contact that is no more distant than any touch, to within tolerance().
  void Finish();

  bool HasTrueNormal(const Touch& touch);
  // By which rounding may have moved the parts of either body.
  double tolerance() const { return tolerance_; }
  size_t capacity_bytes() const {
    return waiting_.capacity_bytes() + near_triangles_.capacity_bytes() +
           unsettled_.capacity_bytes() + pushes_.capacity_bytes();
  }

 private:
  struct Unsettled {
    Touch touch;
    // Between the two elements' projections on a face's normal. Infinity for a true normal, and
    // minus infinity for one that is still a ghost.
    double plane_gap;
    // Before it took that normal.
    bool penetrates;
  };
  struct Push {
    Vec3d normal;
    double distance;
  };

  void Judge(Touch touch, bool knows_all_near);
  void JudgeWaiting(bool knows_all_near);
  void NotePush(const Separation& contact);
  bool Yields(const Unsettled& unsettled);
  void Settle();

  const Body* a_ = nullptr;
  const Body* b_ = nullptr;
  LeastContacts* kept_ = nullptr;
  PartWorkspace* workspace_ = nullptr;
  double limit_ = 0;
  double tolerance_ = 0;
  std::optional<Touch> least_ghost_;
  // Whether any of the unsettled has no true normal.
  bool any_may_yield_ = false;
  // Where a convex shape meets few triangles, they are each other's only neighbours that matter, so
  // the touches wait until all are known.
  bool is_waiting_ = false;
  Column<Touch> waiting_;
  Column<Triangle> near_triangles_;
  Column<Unsettled> unsettled_;
  // The deepest of the kept contacts for each of a few directions.
  Column<Push> pushes_;
};

}  // namespace hullwire::parts
