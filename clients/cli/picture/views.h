// The three drawings of a pair. Each stays within its camera's frame.
#pragma once

#include <array>

#include "clients/cli/picture/camera.h"
#include "clients/cli/picture/svg.h"

namespace hullwire::cli {

struct ShapeColours {
  const char* fill;
  const char* line;
};

// Blue and amber stay apart for most of the colour-blind.
inline constexpr std::array<ShapeColours, 2> kShapeColours = {
    {{"#3b82f6", "#1d4ed8"}, {"#f59e0b", "#b45309"}}};
inline constexpr const char* kContactColour = "#d6145a";
inline constexpr const char* kInk = "#1f2937";
inline constexpr const char* kFaintInk = "#6b7280";

void DrawOverview(const Subject& subject, const Camera& camera, Svg& svg);
void DrawSideView(const Subject& subject, const Camera& camera, Svg& svg);
void DrawContactView(const Subject& subject, const Camera& camera, Svg& svg);

}  // namespace hullwire::cli
