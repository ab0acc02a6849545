// A StepRequest, read from screened bytes, which all of this borrows.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "absl/strings/string_view.h"
#include "hullwire/core/scene/step.h"
#include "server/wire/column_reader.h"
#include "server/wire/plain_message.h"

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

  // Sets `remove`, `moved`, `poses` and `detail`.
  void ReadChanges(ColumnReader& columns, StepInput& input) const;
  // With null shapes. It replaces `references` by one for each.
  std::vector<Body> ReadPut(std::vector<absl::string_view>& references) const;

 private:
  absl::string_view bytes_;
  PlainMessage fields_;
};

// Whether two requests are for the same step, however they are encoded and sent.
bool AreSameStep(absl::string_view a, absl::string_view b);

}  // namespace hullwire::server
