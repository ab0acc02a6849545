// What the fuzzers share. Each defines Seeds and Fuzz.
#pragma once

#include <cstddef>
#include <source_location>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"
#include "hullwire/core/query/collider.h"
#include "hullwire/core/scene/body.h"
#include "hullwire/core/shapes/cook.h"

namespace hullwire::fuzz {

// Valid inputs to start from. `--seeds=FOLDER` writes them there.
std::vector<std::string> Seeds();
void Fuzz(absl::string_view input);

// Aborts unless it holds.
void Require(bool holds, absl::string_view what,
             std::source_location where = std::source_location::current());

// Low, so that no input takes long.
inline constexpr QueryLimits kQueryLimits{.max_bodies = 200,
                                          .max_pairs = 200,
                                          .max_contacts = 2000,
                                          .max_candidates = 2000,
                                          .max_points = 8000,
                                          .max_work = 5'000'000};
inline constexpr SceneLimits kSceneLimits{.max_bodies = 100,
                                          .max_ignored_per_body = 8,
                                          .max_history_bytes = 60'000,
                                          .max_joints_and_wheels = 16,
                                          .max_simulated_seconds = 0.5,
                                          .step = kQueryLimits};
inline constexpr CookLimits kCookLimits{.max_hull_points = 400,
                                        .max_hull_vertices = 100,
                                        .max_mesh_triangles = 400,
                                        .max_height_field_side = 20,
                                        .max_compound_leaves = 64,
                                        .max_mesh_solid_work = 1'000'000};

// They stay warm from input to input, as the daemon's do.
Collider& ScalarCollider();
Collider& WidestCollider();

// How many requests for memory to grant before refusing one. It follows from the input alone.
size_t GrantsFor(absl::string_view input);

// Whether two outcomes are both successes, or the same error. None may be an internal one.
bool Agree(const Status& a, const Status& b);

}  // namespace hullwire::fuzz
