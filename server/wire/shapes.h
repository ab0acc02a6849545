// ShapeService's messages, to and from the store's types.
#pragma once

#include <vector>

#include "absl/status/statusor.h"
#include "hullwire/v1/shapes.pb.h"
#include "server/store/shape_store.h"

namespace hullwire::server {

// Frees each of the request's shapes as it goes, so that a large mesh is not held twice.
absl::StatusOr<std::vector<NewShape>> TakeNewShapes(v1::RegisterShapesRequest& request);

void Fill(const ShapeInfo& info, v1::ShapeInfo& message);
void Fill(const StoredShape& stored, v1::GetShapeResponse& response);

}  // namespace hullwire::server
