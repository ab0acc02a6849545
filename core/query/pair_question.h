#pragma once

#include "hullwire/core/query/allowance.h"
#include "hullwire/core/query/contact_writer.h"
#include "hullwire/core/query/convex/separation.h"
#include "hullwire/core/shapes/shape.h"

namespace hullwire {

// What is asked about one pair, and what its routine works with. It borrows everything.
struct PairQuestion {
  const Shape& a;
  const Shape& b;
  double margin;
  Detail detail;
  // Gets nothing with Detail::kFlags.
  ContactWriter& out;
  // Also counts the work.
  ConvexWorkspace& workspace;
  Allowance& allowance;
};

}  // namespace hullwire
