// A robot's configurations as sets of probes with self pairs, in an empty scene.
#include <vector>

#include "columns.h"
#include "engine.h"
#include "hullwire/core/scene/queries/scene_querier.h"
#include "jobs.h"
#include "set_workload.h"

namespace hullwire::bench {

void ServeSelfCollision(Invocation& invocation, Collider& collider) {
  const SetWorkload workload = ReadSetWorkload(invocation);
  const CookedShapes shapes(workload.shapes);
  std::vector<const Shape*> links(workload.shape_of_link.size());
  for (size_t i = 0; i < links.size(); ++i) links[i] = shapes.pointers[workload.shape_of_link[i]];
  std::vector<uint32_t> self_pairs;
  for (const auto [a, b] : workload.link_pairs) self_pairs.insert(self_pairs.end(), {a, b});
  std::vector<double> positions(3 * workload.poses.size());
  std::vector<float> rotations(4 * workload.poses.size());
  const Probes probes{.bodies = {links, {}, {positions, rotations}},
                      .detail = Detail::kFlags,
                      .set_size = static_cast<uint32_t>(links.size()),
                      .self_pairs = self_pairs};

  const auto scene = OrFail(Scene::Create({}, {}, collider.options().instruction_set));
  SceneQuerier querier;
  ProbeHits hits;
  const auto check = [&] {
    WritePoses(workload.poses, positions.data(), rotations.data());
    const SceneReader reader = scene->Read();
    const auto never = [] { return false; };
    QueryContext context{reader, collider, never};
    Check(querier.Probe(probes, context, hits));
  };
  ServeRounds(
      invocation, [&](Round& round) { TimeAndCountAllocations(round, check); },
      [&] { return ToAnswers(Job::kFlags, hits.hits, {}); });
}

}  // namespace hullwire::bench
