// CollisionService's messages, to and from core's types.
#pragma once

#include <cstdint>
#include <vector>

#include "absl/status/statusor.h"
#include "hullwire/core/query/collide_query.h"
#include "hullwire/core/query/explain.h"
#include "hullwire/v1/collision.pb.h"
#include "server/wire/column_reader.h"

namespace hullwire::server {

struct CollideRequestView {
  uint64_t tag;
  // Its `bodies.shapes` is left to whoever resolves the references.
  CollideQuery query;
};

// From screened bytes. It borrows its arguments, and replaces `references`.
absl::StatusOr<CollideRequestView> ReadCollideRequest(absl::string_view bytes,
                                                      ColumnReader& columns,
                                                      std::vector<absl::string_view>& references);

// A stream's answer to a request that failed, and may not even parse.
v1::CollideResponse ToRefusal(absl::string_view request_bytes, const absl::Status& failure);

void Fill(const Explanation& explanation, v1::ExplainResponse& response);

}  // namespace hullwire::server
