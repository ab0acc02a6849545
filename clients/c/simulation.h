// The settings, bodies and forces of a simulated scene. Without its `has_` flag, a field gets the
// daemon's default.
#pragma once

#include "hullwire/c/values.h"

typedef struct hw_simulation {
  size_t size;
  bool has_gravity;
  hw_vec3 gravity;
  bool has_substeps_per_second;
  uint32_t substeps_per_second;
  bool has_max_interval_seconds;
  float max_interval_seconds;
  bool has_contact_offset;
  float contact_offset;
  bool has_bounce_threshold;
  float bounce_threshold;
  bool has_max_depenetration_speed;
  float max_depenetration_speed;
  bool has_max_speed;
  float max_speed;
  bool has_sleep_speed;
  float sleep_speed;
  bool has_sleep_seconds;
  float sleep_seconds;
} hw_simulation;

typedef enum hw_combine {
  HW_COMBINE_DEFAULT = 0,
  HW_COMBINE_AVERAGE = 1,
  HW_COMBINE_MINIMUM = 2,
  HW_COMBINE_MULTIPLY = 3,
  HW_COMBINE_MAXIMUM = 4,
} hw_combine;

typedef struct hw_material {
  size_t size;
  bool has_static_friction;
  float static_friction;
  bool has_dynamic_friction;
  float dynamic_friction;
  float bounciness;
  int32_t friction_combine;
  int32_t bounce_combine;
  float rest_offset;
  hw_vec3 surface_velocity;
} hw_material;

typedef struct hw_axis_locks {
  bool x;
  bool y;
  bool z;
} hw_axis_locks;

typedef struct hw_rigid_body {
  size_t size;
  bool has_mass;
  float mass;
  bool has_density;
  float density;
  bool has_center_of_mass;
  hw_vec3 center_of_mass;
  bool has_inertia;
  hw_vec3 inertia;
  bool has_inertia_rotation;
  hw_quat inertia_rotation;
  hw_vec3 velocity;
  hw_vec3 angular_velocity;
  float linear_damping;
  bool has_angular_damping;
  float angular_damping;
  bool has_gravity_scale;
  float gravity_scale;
  bool has_max_angular_speed;
  float max_angular_speed;
  hw_axis_locks lock_position;
  hw_axis_locks lock_rotation;
  bool never_sleep;
} hw_rigid_body;

typedef struct hw_velocities {
  size_t size;
  hw_uints bodies;
  hw_floats linear;
  hw_floats angular;
} hw_velocities;

typedef enum hw_force_mode {
  HW_FORCE_MODE_DEFAULT = 0,
  HW_FORCE_MODE_FORCE = 1,
  HW_FORCE_MODE_ACCELERATION = 2,
  HW_FORCE_MODE_IMPULSE = 3,
  HW_FORCE_MODE_VELOCITY_CHANGE = 4,
} hw_force_mode;

typedef struct hw_forces {
  size_t size;
  int32_t mode;
  hw_uints bodies;
  hw_floats forces;
  hw_doubles points;
  hw_floats torques;
} hw_forces;

typedef struct hw_impulses {
  size_t size;
  hw_uints bodies;
  hw_uints parts;
  hw_uints point_ids;
  hw_doubles points;
  hw_floats normals;
  hw_floats impulses;
} hw_impulses;
