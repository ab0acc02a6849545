// A QueryRequest and its Queries, read from screened bytes, which all of this borrows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "hullwire/core/base/function_ref.h"
#include "hullwire/core/scene/queries/queries.h"
#include "server/wire/column_reader.h"

namespace hullwire::server {

struct QueryRequestView {
  explicit QueryRequestView(absl::string_view bytes);

  uint64_t tag;
  absl::string_view scene;
  uint64_t instance;
  uint64_t epoch;
  absl::string_view queries;
};

// Replaces `references` by those of all the probes and slides.
void ListReferences(absl::string_view queries, std::vector<absl::string_view>& references);
// Where the request has the one at `index` in that list.
std::string ReferenceField(absl::string_view queries, size_t index);

// An error continues the entry's path.
struct QueryVisitor {
  FunctionRef<absl::Status(const Rays&)> rays;
  FunctionRef<absl::Status(const Probes&)> probes;
  FunctionRef<absl::Status(const Slides&)> slides;
};

// Shows each entry in turn, up to the first error. `shapes` is what ListReferences's stand for.
absl::Status ForEachQuery(absl::string_view queries, std::span<const Shape* const> shapes,
                          ColumnReader& columns, const QueryVisitor& visit);

}  // namespace hullwire::server
