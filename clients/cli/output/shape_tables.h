#pragma once

#include <array>
#include <span>
#include <string>

#include "hullwire/v1/shapes.pb.h"

namespace hullwire::cli {

// The contract's name for the shape's kind, such as "hull".
std::string KindName(const v1::Shape& shape);
// "x", "y" or "z".
std::string AxisName(v1::Axis axis);
// x y z w, also where the pose has none.
std::array<float, 4> RotationOf(const v1::Pose& pose);

std::string ShapeListTable(std::span<const v1::ShapeInfo> shapes);
std::string ShapeTable(const v1::GetShapeResponse& shape);

}  // namespace hullwire::cli
