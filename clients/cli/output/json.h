// What --json prints: one object, ending in a newline. docs/cli.md lists the keys.
#pragma once

#include <span>
#include <string>

#include "clients/cli/demo/tally.h"
#include "hullwire/v1/collision.pb.h"
#include "hullwire/v1/shapes.pb.h"

namespace hullwire::cli {

std::string ShapeInfoJson(const v1::ShapeInfo& info);
std::string ShapeListJson(std::span<const v1::ShapeInfo> shapes);
std::string ShapeJson(const v1::GetShapeResponse& shape);
std::string DeletedJson(std::span<const std::string> ids_or_names);
std::string CollisionJson(bool hit, const v1::Contacts& contacts);
std::string ExplanationJson(const v1::ExplainResponse& response);
std::string DemoJson(const Tally& tally);

}  // namespace hullwire::cli
