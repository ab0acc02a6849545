#pragma once

#include <string>
#include <vector>

#include "columns.h"
#include "daemon.h"
#include "hullwire/client/scene.h"
#include "hullwire/client/scene_builders.h"
#include "scene_workload.h"

namespace hullwire::bench {

// A swarm as a scene of the daemon, on one stream.
class RemoteSwarm {
 public:
  // It plays the swarm from so many steps in.
  RemoteSwarm(const client::Client& daemon, const std::string& name, const Swarm& swarm,
              const std::vector<std::string>& shape_ids, size_t head_start = 0)
      : swarm_(swarm),
        head_start_(head_start),
        stream_(OrFail(daemon.CreateScene(name)).StreamStep()) {
    v1::StepRequest first;
    first.set_time(0);
    for (uint32_t id = 0; id < swarm.start().size(); ++id) {
      const auto [p, q] = swarm.start()[id];
      client::PutBody(first, {.id = id,
                              .shape = shape_ids[swarm.shape_of_body()[id]],
                              .pose = client::PoseAt({p[0], p[1], p[2]}, q)});
    }
    Check(stream_.Send(first));
    Check(stream_.Receive(response_));

    request_.set_detail(v1::DETAIL_MANIFOLD);
    request_.mutable_moved()->Add(swarm.movers().begin(), swarm.movers().end());
    request_.mutable_poses()->mutable_positions()->Resize(3 * request_.moved_size(), 0);
    request_.mutable_poses()->mutable_rotations()->Resize(4 * request_.moved_size(), 0);
  }

  // Waits for the manifolds.
  void Step() {
    v1::Poses& poses = *request_.mutable_poses();
    WritePoses(swarm_.After(head_start_ + ++steps_), poses.mutable_positions()->mutable_data(),
               poses.mutable_rotations()->mutable_data());
    request_.set_time(static_cast<double>(steps_) / kFramesPerSecond);
    Check(stream_.Send(request_));
    Check(stream_.Receive(response_));
  }

  Records touches() const {
    const auto& bodies = response_.contacts().bodies();
    const auto& distances = response_.contacts().distances();
    return ToTouches(std::span(bodies.data(), bodies.size()),
                     std::span(distances.data(), distances.size()));
  }

 private:
  const Swarm& swarm_;
  size_t head_start_;
  size_t steps_ = 0;
  client::StepStream stream_;
  v1::StepRequest request_;
  v1::StepResponse response_;
};

}  // namespace hullwire::bench
