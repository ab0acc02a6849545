// The shapes that the demos leave registered, under names that end in a number.
#pragma once

#include <string>
#include <vector>

#include "clients/cli/demo/swarm.h"
#include "hullwire/client/client.h"

namespace hullwire::cli {

// Registers the rocks together with `others`, and returns the rocks' names.
absl::StatusOr<std::vector<std::string>> RegisterRocks(const client::Client& client,
                                                       const Swarm& swarm,
                                                       v1::RegisterShapesRequest others = {});

struct DeletedShapes {
  // Ids and names.
  std::vector<std::string> all;
  size_t rocks = 0;
};
// A shape that the user has also named keeps that name.
absl::StatusOr<DeletedShapes> DeleteDemoShapes(const client::Client& client);

}  // namespace hullwire::cli
