// Pairs and cooking. Its own settings: test=oriented-box answers flags for boxes without GJK, and
// favour=build cooks a mesh sooner, into one that is slower to query.

// Jolt.h must come before Jolt's other headers.
#include <Jolt/Jolt.h>

#include <vector>

#include "jobs.h"
#include "queries.h"

namespace hullwire::bench {
namespace {

template <auto Query>
auto On(const std::vector<JoltShape>& shapes) {
  return [&shapes](const Pair& pair, Manifold& manifold) {
    return Query(shapes[pair.shape_a], shapes[pair.shape_b], pair, manifold);
  };
}

// The mesh is clean, so Jolt is spared its search for duplicate and degenerate triangles.
void ServeCooking(Invocation& invocation, const PairWorkload& workload) {
  std::vector<JoltShape> shapes(workload.shapes.size());
  for (size_t i = 1; i < shapes.size(); ++i) shapes[i] = Cook(workload.shapes[i]);
  JPH::MeshShapeSettings mesh;
  Describe(workload.shapes[0], mesh);
  if (invocation.Take("favour", "queries") == "build") {
    mesh.mBuildQuality = JPH::MeshShapeSettings::EBuildQuality::FavorBuildSpeed;
  }
  const auto discard = [&] {
    mesh.ClearCachedResult();
    shapes[0] = {};
  };
  const auto cook = [&] { shapes[0] = Create(mesh); };
  auto collide = On<Collide>(shapes);
  PeerResults results(workload.pairs);
  ServeCookingRounds(invocation, discard, cook, [&] {
    results.Fill(collide);
    return results.answers();
  });
}

void ServeQueries(Invocation& invocation, const PairWorkload& workload) {
  const std::vector<JoltShape> shapes = CookAll(workload.shapes);
  const auto serve = [&](auto query) { ServePeerRounds(invocation, workload.pairs, query); };

  const bool mesh = workload.kind() == Kind::kMesh;
  if (workload.job == Job::kManifolds) {
    serve(On<Collide>(shapes));
  } else if (workload.job == Job::kSweeps) {
    mesh ? serve(On<SweepAtMesh>(shapes)) : serve(On<SweepConvex>(shapes));
  } else if (mesh) {
    Fail("this adapter answers flags and distance only for convex shapes");
  } else if (workload.job == Job::kDistance) {
    serve(On<Distance>(shapes));
  } else if (workload.kind() == Kind::kBox && invocation.Take("test", "gjk") == "oriented-box") {
    serve(On<BoxesOverlap>(shapes));
  } else {
    serve(On<Overlap>(shapes));
  }
}

}  // namespace

void ServePairs(Invocation& invocation) {
  const PairWorkload workload = ReadPairWorkload(invocation);
  (workload.job == Job::kCooking ? ServeCooking : ServeQueries)(invocation, workload);
}

}  // namespace hullwire::bench
