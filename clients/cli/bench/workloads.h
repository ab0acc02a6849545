#pragma once

#include <memory>
#include <string>
#include <vector>

#include "clients/cli/bench/load.h"
#include "clients/cli/bench/plan.h"
#include "clients/cli/demo/swarm.h"
#include "hullwire/client/client.h"

namespace hullwire::cli {

// The shapes and scenes of one run of the benchmark, all named after it. It outlives its loads.
class Workloads {
 public:
  Workloads(client::Client client, const BenchPlan& plan);

  absl::Status RegisterShapes();
  // With a scene of its own, unless the workload is pairs.
  absl::StatusOr<std::unique_ptr<Load>> Open(const client::Client& client);
  // Deletes whatever the other two have made.
  absl::Status CleanUp();

  const std::string& name() const { return name_; }

 private:
  client::Client client_;
  BenchPlan plan_;
  std::string name_;
  Swarm swarm_;
  std::vector<SwarmPoses> frames_;
  std::vector<std::string> shapes_;
  std::vector<client::Scene> scenes_;
};

}  // namespace hullwire::cli
