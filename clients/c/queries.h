// What can be asked of a scene, and its answers.
#pragma once

#include "hullwire/c/values.h"

typedef struct hw_view {
  hw_doubles times;
  hw_uints masks;
  hw_uints ignore_groups;
  bool include_triggers;
} hw_view;

typedef struct hw_rays {
  size_t size;
  hw_doubles origins;
  hw_floats displacements;
  hw_view view;
  bool all_hits;
} hw_rays;

typedef struct hw_probes {
  size_t size;
  hw_placements bodies;
  int32_t detail;
  float margin;
  hw_poses end_poses;
  hw_view view;
  bool nearest_only;
  uint32_t set_size;
  hw_uints self_pairs;
  bool closest_approach;
  bool approaching_only;
} hw_probes;

typedef struct hw_slides {
  size_t size;
  hw_placements bodies;
  hw_floats displacements;
  hw_view view;
  bool has_up;
  hw_vec3 up;
  bool has_max_slope_degrees;
  float max_slope_degrees;
  float step_height;
  bool has_skin;
  float skin;
} hw_slides;

typedef struct hw_queries {
  size_t size;
  const hw_rays* rays;
  size_t rays_count;
  const hw_probes* probes;
  size_t probes_count;
  const hw_slides* slides;
  size_t slides_count;
} hw_queries;

typedef struct hw_ray_hits {
  size_t size;
  hw_uints rays;
  hw_uints bodies;
  hw_uints parts;
  hw_floats fractions;
  hw_doubles points;
  hw_floats normals;
  hw_uints expired;
} hw_ray_hits;

typedef struct hw_probe_hits {
  size_t size;
  hw_bools hits;
  const hw_contacts* contacts;
  const hw_contacts* self_contacts;
  hw_uints expired;
} hw_probe_hits;

typedef struct hw_slide_ends {
  size_t size;
  hw_doubles positions;
  hw_bools blocked;
  hw_bools grounded;
  hw_floats ground_normals;
  const hw_contacts* contacts;
  hw_uints expired;
} hw_slide_ends;

typedef struct hw_answers {
  size_t size;
  // The last step that they saw.
  uint64_t tick;
  const hw_ray_hits* const* rays;
  size_t rays_count;
  const hw_probe_hits* const* probes;
  size_t probes_count;
  const hw_slide_ends* const* slides;
  size_t slides_count;
  // An hw_code, not HW_OK if a step succeeded and its queries did not.
  int32_t error_code;
  const char* error_message;
} hw_answers;
