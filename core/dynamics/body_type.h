#pragma once

#include <cstdint>

namespace hullwire {

// Chosen by the user.
using BodyId = uint32_t;

enum class BodyType : uint8_t { kStatic, kKinematic, kDynamic };

enum class Detection : uint8_t { kDiscrete, kContinuous, kContinuousDynamic, kSpeculative };

}  // namespace hullwire
