// The wheels of a simulated scene.
#pragma once

#include "hullwire/c/values.h"

typedef struct hw_slip_curve {
  float peak_slip;
  float peak_grip;
  float slide_slip;
  float slide_grip;
} hw_slip_curve;

typedef struct hw_wheel {
  size_t size;
  uint32_t id;
  uint32_t body;
  hw_vec3 mount;
  bool has_up;
  hw_vec3 up;
  bool has_forward;
  hw_vec3 forward;
  bool has_radius;
  float radius;
  bool has_mass;
  float mass;
  bool has_travel;
  float travel;
  bool has_stiffness;
  float stiffness;
  bool has_damping;
  float damping;
  bool has_longitudinal;
  hw_slip_curve longitudinal;
  bool has_lateral;
  hw_slip_curve lateral;
  float motor_torque;
  float brake_torque;
  float steer_angle;
} hw_wheel;

typedef struct hw_wheel_inputs {
  size_t size;
  hw_uints wheels;
  hw_floats motor_torques;
  hw_floats brake_torques;
  hw_floats steer_angles;
} hw_wheel_inputs;

typedef struct hw_wheel_states {
  size_t size;
  hw_uints wheels;
  hw_floats extensions;
  hw_floats spin_angles;
  hw_floats spin_speeds;
  hw_bools grounded;
  hw_uints ground_bodies;
  hw_doubles points;
  hw_floats normals;
  hw_floats loads;
  hw_floats longitudinal_slips;
  hw_floats lateral_slips;
} hw_wheel_states;
