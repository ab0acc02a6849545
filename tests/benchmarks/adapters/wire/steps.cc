// A swarm as a scene of the daemon, on one stream. The client waits for each step's manifolds
// before it sends the next. Its own setting: steps=N, how many make a round.
#include <string>
#include <vector>

#include "columns.h"
#include "daemon.h"
#include "hullwire/client/scene.h"
#include "hullwire/client/scene_builders.h"
#include "scene_workload.h"

namespace hullwire::bench {
namespace {

v1::StepRequest PutEveryBody(const Swarm& swarm, const std::vector<std::string>& shape_ids) {
  v1::StepRequest step;
  step.set_time(0);
  for (uint32_t id = 0; id < swarm.start().size(); ++id) {
    const auto [p, q] = swarm.start()[id];
    client::PutBody(step, {.id = id,
                           .shape = shape_ids[swarm.shape_of_body()[id]],
                           .pose = client::PoseAt({p[0], p[1], p[2]}, q)});
  }
  return step;
}

}  // namespace

void ServeSteps(Invocation& invocation, const client::Client& daemon) {
  invocation.Take("job");
  Swarm swarm(invocation);
  const client::Scene scene = OrFail(daemon.CreateScene("swarm"));
  client::StepStream stream = scene.StreamStep();
  v1::StepResponse response;
  Check(stream.Send(PutEveryBody(swarm, Register(daemon, swarm.shapes()))));
  Check(stream.Receive(response));

  v1::StepRequest request;
  request.set_detail(v1::DETAIL_MANIFOLD);
  request.mutable_moved()->Add(swarm.movers().begin(), swarm.movers().end());
  v1::Poses& poses = *request.mutable_poses();
  poses.mutable_positions()->Resize(3 * request.moved_size(), 0);
  poses.mutable_rotations()->Resize(4 * request.moved_size(), 0);
  const size_t steps = invocation.TakeCount("steps", 1);
  const auto round = [&] {
    for (size_t step = 0; step < steps; ++step) {
      WritePoses(swarm.Advance(), poses.mutable_positions()->mutable_data(),
                 poses.mutable_rotations()->mutable_data());
      request.set_time(swarm.time());
      Check(stream.Send(request));
      Check(stream.Receive(response));
    }
  };
  ServeRounds(invocation, round, [&] {
    const auto& bodies = response.contacts().bodies();
    const auto& distances = response.contacts().distances();
    return ToTouches(std::span(bodies.data(), bodies.size()),
                     std::span(distances.data(), distances.size()));
  });
}

}  // namespace hullwire::bench
