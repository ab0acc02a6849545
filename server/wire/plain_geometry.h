// The contract's geometry messages, read from screened bytes. Core checks the numbers.
#pragma once

#include <cstdint>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "hullwire/core/math/transform.h"
#include "hullwire/core/query/collide_query.h"
#include "hullwire/v1/geometry.pb.h"
#include "server/wire/column_reader.h"
#include "server/wire/plain_message.h"

namespace hullwire::server {

Vec3d ReadVec3d(absl::string_view bytes);
Quat ReadQuat(absl::string_view bytes);
Pose ReadPose(absl::string_view bytes);
// Anywhere but in a step, so DETAIL_EVENTS is an error.
absl::StatusOr<Detail> ReadDetail(uint64_t value);

// These borrow their arguments.
Poses ReadPoses(absl::string_view bytes, ColumnReader& columns);
// Calls visit(reference) for each of its shapes, and leaves `shapes` to whoever resolves them.
template <class Visit>
Placements ReadPlacements(absl::string_view bytes, ColumnReader& columns, Visit visit) {
  const PlainMessage bodies(bytes, v1::Placements::kShapesFieldNumber, visit);
  return {{},
          columns.Read<uint32_t>(bodies.bytes(v1::Placements::kShapeIndicesFieldNumber)),
          ReadPoses(bodies.bytes(v1::Placements::kPosesFieldNumber), columns)};
}

}  // namespace hullwire::server
