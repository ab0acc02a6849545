#pragma once

#include <nlohmann/json.hpp>
#include <span>

#include "clients/cli/text/json_text.h"
#include "hullwire/v1/geometry.pb.h"

namespace hullwire::cli {

using Json = nlohmann::ordered_json;

template <class Values, class Convert>
Json Array(const Values& values, Convert convert) {
  Json array = Json::array();
  for (const auto& value : values) array.push_back(convert(value));
  return array;
}

template <class Values>
Json Array(const Values& values) {
  return Array(values, [](const auto& value) { return Json(value); });
}

inline Json Floats(std::span<const float> values) { return Array(values, JsonFloat); }

inline Json Vector(const v1::Vec3& v) { return {v.x(), v.y(), v.z()}; }

}  // namespace hullwire::cli
