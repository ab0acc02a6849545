// What the client needs to know about each kind of response.
#pragma once

#include "absl/status/status.h"
#include "hullwire/v1/collision.pb.h"
#include "hullwire/v1/scenes.pb.h"

namespace hullwire::client::internal {

absl::Status ToStatus(const v1::Error& error);

// The generated Clear frees nested messages, and with them the largest columns.
void ClearKeepingMemory(v1::CollideResponse& response);
void ClearKeepingMemory(v1::StepResponse& response);
void ClearKeepingMemory(v1::QueryResponse& response);
void ClearKeepingMemory(v1::WatchResponse& response);

// The error that the response carries, or what is wrong with its columns.
absl::Status StatusOf(const v1::CollideResponse& response);
absl::Status StatusOf(const v1::StepResponse& response);
absl::Status StatusOf(const v1::QueryResponse& response);
absl::Status StatusOf(const v1::WatchResponse& response);

}  // namespace hullwire::client::internal
