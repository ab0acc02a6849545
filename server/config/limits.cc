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
      {"max_message_bytes", "Largest request or response", limits.max_message_bytes, 4096, 1 << 30},
      {"max_request_strings", "Strings in a request", limits.max_request_strings, 1, kMostItems},
      {"max_request_messages", "Nested messages in a request", limits.max_request_messages, 1,
       kMostItems},
      {"max_streams", "Streams open at once", limits.max_streams, 1, 65536},
      {"max_unary_calls", "Unary calls in progress", limits.max_unary_calls, 1, 65536},
      {"stalled_write_seconds", "How long a response may wait for its client",
       limits.stalled_write_seconds, 1, 86400},
      {"max_page_size", "Shapes or scenes in a page", limits.max_page_size, 1, 1'000'000},
      {"max_name_bytes", "Longest name", limits.max_name_bytes, 1, 65536},
      {"shape_cache_bytes", "Memory of the shapes that stay loaded", limits.shape_cache_bytes, 0,
       kMostBytes},
      {"max_request_shape_bytes", "Memory of the shapes that a request cooks or loads",
       limits.max_request_shape_bytes, 1, kMostBytes},
      {"max_cook_seconds", "CPU time that a request spends on those shapes",
       limits.max_cook_seconds, 1, 86400},
      {"max_reference_depth", "Compounds and scaled copies, one made of the next",
       limits.max_reference_depth, 1, 256},
      {"max_hull_points", "Points in a hull's cloud", cook.max_hull_points, 4, 1 << 24},
      {"max_hull_vertices", "Vertices of a hull", cook.max_hull_vertices, 4,
       kMaxPolyhedronVertices},
      {"max_mesh_triangles", "Triangles in a mesh", cook.max_mesh_triangles, 1, 1 << 25},
      {"max_height_field_side", "Rows, and columns, of a height field", cook.max_height_field_side,
       2, 16385},
      {"max_compound_depth", "Compounds, one inside the next", cook.max_compound_depth, 1, 32},
      {"max_compound_leaves", "Shapes in a compound, through all its levels",
       cook.max_compound_leaves, 1, 1 << 20},
      {"max_scaled_compound_bytes", "Memory of the leaves that scaling a compound copies",
       cook.max_scaled_compound_bytes, 1, kMostBytes},
      {"max_mesh_solid_work", "Counted work to find a small solid mesh's inside",
       cook.max_mesh_solid_work, 1, kMostWork},
      {"max_bodies", "Bodies in a query", query.max_bodies, 2, kMostItems},
      {"max_pairs", "Pairs in a query", query.max_pairs, 1, kMostItems},
      {"max_candidates", "Pairs whose bounds overlap in a query", query.max_candidates, 1,
       kMostItems},
      {"max_contacts", "Contacts in a response", query.max_contacts, 1, kMostItems},
      {"max_contact_points", "Contact points in a response", query.max_points, 1, kMostItems},
      {"max_work", "Counted work in a query, in about nanoseconds", query.max_work, 1, kMostWork},
      {"max_scenes", "Scenes at once", limits.max_scenes, 1, 1 << 20},
      {"max_scene_bodies", "Bodies in a scene", limits.max_scene_bodies, 1, kMostItems},
      {"max_ignored_per_body", "Ids that a body ignores", limits.max_ignored_per_body, 0, 1 << 20},
      {"max_history_seconds", "A scene's history, and its extrapolation",
       limits.max_history_seconds, 0, 86400},
      {"max_history_bytes", "Memory of a scene's history", limits.max_history_bytes, 1, kMostBytes},
      {"max_step_work", "Counted work in a step", limits.max_step_work, 1, kMostWork},
      {"max_watch_backlog_bytes", "What may wait for a watcher", limits.max_watch_backlog_bytes, 1,
       kMostBytes},
      {"max_import_bytes", "Largest scene archive to import", limits.max_import_bytes, 1,
       kMostBytes},
  };
}

Limits LoosestLimits() {
  Limits limits;
  for (const LimitSetting& setting : LimitSettings(limits)) setting.value = setting.most;
  return limits;
}

}  // namespace hullwire::server
