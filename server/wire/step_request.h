// A StepRequest, read from screened bytes, which all of this borrows.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "hullwire/core/scene/step.h"
#include "server/wire/column_reader.h"
#include "server/wire/plain_message.h"
#include "server/wire/simulation_request.h"

namespace hullwire::server {

class StepRequestView {
 public:
  explicit StepRequestView(absl::string_view bytes) : bytes_(bytes), fields_(bytes) {}

  absl::string_view scene() const;
  uint64_t instance() const;
  uint64_t epoch() const;
  uint64_t tick() const;
  bool follows_previous() const;
  std::optional<double> time() const;
  std::optional<absl::string_view> queries() const;

  // Sets `remove`, `moved`, `poses`, `detail` and `simulation`, which also borrows `lists`.
  absl::Status ReadChanges(ColumnReader& columns, SimulationLists& lists, StepInput& input) const;
  // Into an empty `put`, with null shapes. It replaces `references` by one for each.
  absl::Status ReadPut(std::vector<Body>& put, std::vector<absl::string_view>& references) const;

 private:
  absl::string_view bytes_;
  WidePlainMessage fields_;
};

// Whether two requests are for the same step, however they are encoded and sent.
bool AreSameStep(absl::string_view a, absl::string_view b);

}  // namespace hullwire::server
