// What a Stream needs to know about each kind of response.
#pragma once

#include "absl/status/status.h"
#include "hullwire/v1/collision.pb.h"

namespace hullwire::client::internal {

// The generated Clear frees nested messages, and with them the largest columns.
void ClearKeepingMemory(v1::CollideResponse& response);

// The error that the response carries, or what is wrong with its columns.
absl::Status StatusOf(const v1::CollideResponse& response);

}  // namespace hullwire::client::internal
