// What every call shares. A struct that starts with `size` may gain fields in a later release: set
// `size` to its sizeof, and zero what you do not use. The others never change.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define HW_API extern "C"
#else
#define HW_API extern
#endif

// gRPC's codes, and two more.
typedef enum hw_code {
  HW_OK = 0,
  HW_CANCELLED = 1,
  HW_UNKNOWN = 2,
  HW_INVALID_ARGUMENT = 3,
  HW_DEADLINE_EXCEEDED = 4,
  HW_NOT_FOUND = 5,
  HW_ALREADY_EXISTS = 6,
  HW_PERMISSION_DENIED = 7,
  HW_RESOURCE_EXHAUSTED = 8,
  HW_FAILED_PRECONDITION = 9,
  HW_ABORTED = 10,
  HW_OUT_OF_RANGE = 11,
  HW_UNIMPLEMENTED = 12,
  HW_INTERNAL = 13,
  HW_UNAVAILABLE = 14,
  HW_DATA_LOSS = 15,
  HW_UNAUTHENTICATED = 16,
  // The handle's scene is gone, even if another has its name now.
  HW_SCENE_LOST = 100,
  // It went back to a checkpoint. Open it again, and go on from the tick that hw_get_scene gives.
  HW_TICKS_LOST = 101,
} hw_code;

// Holds a call's error message and all that its answer points to, until the next call that is given
// it returns. Reusing one reuses its memory. One thread at a time may use it.
typedef struct hw_result hw_result;
// Null if memory has run out.
HW_API hw_result* hw_result_new(void);
HW_API void hw_result_free(hw_result* result);
// Why the last call failed, or "".
HW_API const char* hw_result_message(const hw_result* result);

// Flat columns. `count` is of numbers, not of rows.
typedef struct hw_doubles {
  const double* data;
  size_t count;
} hw_doubles;

typedef struct hw_floats {
  const float* data;
  size_t count;
} hw_floats;

typedef struct hw_uints {
  const uint32_t* data;
  size_t count;
} hw_uints;

typedef struct hw_bools {
  const bool* data;
  size_t count;
} hw_bools;

typedef struct hw_bytes {
  const uint8_t* data;
  size_t count;
} hw_bytes;

// Every string is UTF-8, with the bytes C0 80 for a U+0000 within it. Null is the same as "".
typedef struct hw_strings {
  const char* const* data;
  size_t count;
} hw_strings;

typedef struct hw_vec3 {
  double x;
  double y;
  double z;
} hw_vec3;

typedef struct hw_quat {
  float x;
  float y;
  float z;
  float w;
} hw_quat;

// A rotation of all zeros is none.
typedef struct hw_pose {
  hw_vec3 position;
  hw_quat rotation;
} hw_pose;

typedef struct hw_poses {
  hw_doubles positions;
  hw_floats rotations;
} hw_poses;

typedef struct hw_placements {
  hw_strings shapes;
  hw_uints shape_indices;
  hw_poses poses;
} hw_placements;

// A field that holds one of an enum's values is an int32_t, so that its size is fixed.
typedef enum hw_detail {
  HW_DETAIL_DEFAULT = 0,
  HW_DETAIL_FLAGS = 1,
  HW_DETAIL_DEEPEST = 2,
  HW_DETAIL_MANIFOLD = 3,
  HW_DETAIL_POLYGON = 4,
  HW_DETAIL_EVENTS = 5,
} hw_detail;

typedef struct hw_contacts {
  size_t size;
  hw_uints bodies;
  hw_uints parts;
  hw_floats distances;
  hw_floats normals;
  hw_uints point_counts;
  hw_doubles points;
  hw_floats separations;
  hw_uints point_ids;
  hw_floats fractions;
  hw_uints pairs;
  hw_uints truncated;
} hw_contacts;
