#pragma once

#include <span>
#include <string>

#include "hullwire/v1/shapes.pb.h"

namespace hullwire::cli {

// The contract's name for the shape's kind, such as "hull".
std::string KindName(const v1::Shape& shape);

std::string ShapeListTable(std::span<const v1::ShapeInfo> shapes);
std::string ShapeTable(const v1::GetShapeResponse& shape);
std::string GeometryTables(const v1::Polyhedron& polyhedron);

}  // namespace hullwire::cli
