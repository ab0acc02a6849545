// The checks that several kinds of definition share. Each error starts with `field`.
#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "hullwire/core/base/result.h"

namespace hullwire {

// For a value that is not a number within kMaxLocalCoordinate.
Error OutOfRange(const std::string& field, double value);

// A length that must be positive.
Status CheckSize(const std::string& field, float size);
// `field` is a plural.
Status CheckReach(const std::string& field, double reach);

// A column of `count` numbers must hold from 1 to `limit` triples, which are called `things`.
Status CheckTriples(const std::string& field, size_t count, size_t limit, const char* things);
// x y z per point.
Status CheckPoints(const std::string& field, std::span<const float> coordinates, size_t limit);

}  // namespace hullwire
