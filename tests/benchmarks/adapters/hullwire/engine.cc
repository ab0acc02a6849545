#include "engine.h"

#include "columns.h"
#include "hullwire/core/shapes/cook.h"
#include "tests/unit/core/oracles/allocation_count.h"

namespace hullwire::bench {

ShapeDefinition Define(const FileShape& shape) {
  switch (shape.kind) {
    case Kind::kHull:
      return HullDefinition{.points = Flatten(shape.points)};
    case Kind::kBox: {
      const auto [x, y, z] = shape.HalfExtents();
      return BoxDefinition{{x, y, z}};
    }
    case Kind::kCapsule:
      return CapsuleDefinition{.radius = shape.radius, .half_height = shape.HalfHeight()};
    case Kind::kMesh:
      return MeshDefinition{Flatten(shape.points), Flatten(shape.triangles)};
  }
  Fail("a shape is of no known kind");
}

CookedShapes::CookedShapes(std::span<const FileShape> shapes) {
  for (const FileShape& shape : shapes) {
    owners.push_back(OrFail(Cook(Define(shape))));
    pointers.push_back(owners.back().get());
  }
}

void TimeAndCountAllocations(Round& round, const Step& step) {
  uint64_t allocations = 0;
  round.Time([&] { allocations = testing::AllocationsDuring(step); });
  round.Add("allocations", static_cast<double>(allocations));
}

}  // namespace hullwire::bench
