// The simulated parts of a StepRequest, read from screened bytes. Core checks the numbers.
#pragma once

#include <vector>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "hullwire/core/dynamics/rigid_body.h"
#include "hullwire/core/dynamics/simulation.h"
#include "server/wire/column_reader.h"
#include "server/wire/plain_message.h"

namespace hullwire::server {

// Each changes what its message gives. An error starts with the name of a field of that message.
absl::Status Read(absl::string_view bytes, RigidBody& rigid);
absl::Status Read(absl::string_view bytes, Material& material);

// What a SimulationInput borrows that is no column.
struct SimulationLists {
  std::vector<Joint> joints;
  std::vector<Wheel> wheels;
  std::vector<Forces> forces;
};

// `fields` are those of `request`. `input` borrows them, `columns` and `lists`, which are empty.
absl::Status ReadSimulation(absl::string_view request, const WidePlainMessage& fields,
                            ColumnReader& columns, SimulationLists& lists, SimulationInput& input);

}  // namespace hullwire::server
