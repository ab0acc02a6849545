#include "server/config/limits.h"

namespace hullwire::server {

std::vector<LimitSetting> LimitSettings(Limits& limits) {
  // Small enough that a count of their numbers fits in 32 bits.
  constexpr uint64_t kMostItems = uint64_t{1} << 28;
  constexpr uint64_t kMostBytes = uint64_t{1} << 44;
  constexpr uint64_t kMostWork = uint64_t{1} << 60;
  CookLimits& cook = limits.cook;
  QueryLimits& query = limits.query;
  return {
      {"max_message_bytes",
       "A request or a response. gRPC itself refuses a larger request, which does end a stream",
       limits.max_message_bytes, 4096, 1 << 30},
      {"max_request_strings", "Strings in a request", limits.max_request_strings, 1, kMostItems},
      {"max_request_messages",
       "Nested messages in a request. An entry, or a compound's child, takes up to four",
       limits.max_request_messages, 1, kMostItems},
      {"max_streams", "Streams open at once, watches, exports and imports included",
       limits.max_streams, 1, 65536},
      {"max_unary_calls", "Unary calls in progress", limits.max_unary_calls, 1, 65536},
      {"stalled_write_seconds",
       "How long a response may wait for its client, after which its call ends",
       limits.stalled_write_seconds, 1, 86400},
      {"max_page_size", "Shapes or scenes in a page", limits.max_page_size, 1, 1'000'000},
      {"max_name_bytes", "A name", limits.max_name_bytes, 1, 65536},
      {"shape_cache_bytes", "The memory of the shapes that stay loaded", limits.shape_cache_bytes,
       0, kMostBytes},
      {"max_request_shape_bytes",
       "The memory of the shapes that one request cooks or loads, with all that they are made of",
       limits.max_request_shape_bytes, 1, kMostBytes},
      {"max_cook_seconds",
       "The work of cooking and loading a request's shapes, counted in about seconds of one core",
       limits.max_cook_seconds, 1, 86400},
      {"max_reference_depth", "Compounds and scaled copies, one made of the next",
       limits.max_reference_depth, 1, 256},
      {"max_hull_points", "Points in a hull's cloud", cook.max_hull_points, 4, 1 << 24},
      {"max_hull_vertices", "Vertices of a hull. It can only be lowered", cook.max_hull_vertices, 4,
       kMaxPolyhedronVertices},
      {"max_mesh_triangles", "Triangles in a mesh", cook.max_mesh_triangles, 1, 1 << 25},
      {"max_height_field_side", "Rows, and columns, of a height field", cook.max_height_field_side,
       2, 16385},
      {"max_compound_depth", "Compounds, one inside the next", cook.max_compound_depth, 1, 32},
      {"max_compound_leaves", "Shapes in a compound, through all its levels",
       cook.max_compound_leaves, 1, 1 << 20},
      {"max_scaled_compound_bytes",
       "The memory of the copies that scaling one compound makes of its leaves",
       cook.max_scaled_compound_bytes, 1, kMostBytes},
      {"max_mesh_solid_work",
       "Work to find the inside of a solid mesh, in the units of `--max-work`. A large mesh gets "
       "more",
       cook.max_mesh_solid_work, 1, kMostWork},
      {"max_bodies", "Bodies in a query", query.max_bodies, 2, kMostItems},
      {"max_pairs",
       "Pairs in a query. With `all_pairs`, four times as many may have bounds that overlap",
       query.max_pairs, 1, kMostItems},
      {"max_candidates",
       "Pairs whose bounds overlap, with `all_pairs`. Four times `--max-pairs` applies if that is "
       "less",
       query.max_candidates, 1, kMostItems},
      {"max_contacts", "Contacts in a response", query.max_contacts, 1, kMostItems},
      {"max_contact_points", "Contact points in a response", query.max_points, 1, kMostItems},
      {"max_work",
       "Work in a query. It is counted, not timed; a unit is about a nanosecond of one core",
       query.max_work, 1, kMostWork},
      {"max_scenes", "Scenes at once", limits.max_scenes, 1, 1 << 20},
      {"max_scene_bodies", "Bodies in a scene", limits.max_scene_bodies, 1, kMostItems},
      {"max_ignored_per_body", "Ids in a body's `ignore`", limits.max_ignored_per_body, 0, 1 << 20},
      {"max_history_seconds", "A scene's `history_seconds`, and its `extrapolation_seconds`",
       limits.max_history_seconds, 0, 86400},
      {"max_history_bytes",
       "The memory of a scene's history. Past it, the oldest steps expire early",
       limits.max_history_bytes, 1, kMostBytes},
      {"max_step_work",
       "Work in a step, in the units of `--max-work`. A step also keeps to the limits on pairs, "
       "candidates, contacts and points",
       limits.max_step_work, 1, kMostWork},
      {"max_watch_backlog_bytes", "What may wait for a watcher before it has fallen behind",
       limits.max_watch_backlog_bytes, 1, kMostBytes},
      {"max_import_bytes", "An archive that `ImportScene` takes", limits.max_import_bytes, 1,
       kMostBytes},
      {"max_simulated_seconds",
       "The time by which one step advances a simulation. A `paused` step may skip any",
       limits.max_simulated_seconds, 1, 86400},
      {"max_joints", "Joints and wheels together, in a scene", limits.max_joints, 0, kMostItems},
  };
}

Limits LoosestLimits() {
  Limits limits;
  for (const LimitSetting& setting : LimitSettings(limits)) setting.value = setting.most;
  return limits;
}

}  // namespace hullwire::server
