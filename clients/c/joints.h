// The joints of a simulated scene.
#pragma once

#include "hullwire/c/values.h"

typedef enum hw_joint_type {
  HW_JOINT_DEFAULT = 0,
  HW_JOINT_FIXED = 1,
  HW_JOINT_HINGE = 2,
  HW_JOINT_SLIDER = 3,
  HW_JOINT_BALL = 4,
  HW_JOINT_SPRING = 5,
} hw_joint_type;

typedef struct hw_joint_spring {
  float stiffness;
  float damping;
  float target;
} hw_joint_spring;

typedef struct hw_joint_motor {
  float speed;
  bool has_max_force;
  float max_force;
} hw_joint_motor;

typedef struct hw_joint {
  size_t size;
  uint32_t id;
  int32_t type;
  uint32_t body;
  bool has_connected;
  uint32_t connected;
  hw_vec3 anchor;
  bool has_axis;
  hw_vec3 axis;
  bool has_connected_anchor;
  hw_vec3 connected_anchor;
  bool has_rest_rotation;
  hw_quat rest_rotation;
  bool has_lower;
  float lower;
  bool has_upper;
  float upper;
  bool has_max_swing;
  float max_swing;
  bool has_spring;
  hw_joint_spring spring;
  bool has_motor;
  hw_joint_motor motor;
  bool has_break_force;
  float break_force;
  bool has_break_torque;
  float break_torque;
  bool collide;
} hw_joint;

typedef struct hw_joint_targets {
  size_t size;
  hw_uints joints;
  hw_floats spring_targets;
  hw_floats motor_speeds;
} hw_joint_targets;

typedef struct hw_joint_states {
  size_t size;
  hw_uints joints;
  hw_floats positions;
  hw_floats forces;
  hw_floats torques;
} hw_joint_states;
