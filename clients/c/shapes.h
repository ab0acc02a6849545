#pragma once

#include "hullwire/c/client.h"

typedef enum hw_shape_kind {
  HW_SHAPE_HULL = 1,
  HW_SHAPE_BOX = 2,
  HW_SHAPE_SPHERE = 3,
  HW_SHAPE_CAPSULE = 4,
  HW_SHAPE_CYLINDER = 5,
  HW_SHAPE_MESH = 6,
  HW_SHAPE_HEIGHT_FIELD = 7,
  HW_SHAPE_COMPOUND = 8,
  HW_SHAPE_POINT = 9,
  HW_SHAPE_SCALED = 10,
} hw_shape_kind;

typedef enum hw_axis {
  HW_AXIS_DEFAULT = 0,
  HW_AXIS_X = 1,
  HW_AXIS_Y = 2,
  HW_AXIS_Z = 3,
} hw_axis;

typedef struct hw_child {
  const char* shape;
  hw_pose pose;
} hw_child;

// Only the fields of its `kind` are read.
typedef struct hw_shape {
  size_t size;
  // Optional.
  const char* name;
  int32_t kind;
  // A hull's points, or a mesh's vertices.
  hw_floats points;
  uint32_t max_vertices;
  hw_vec3 half_extents;
  float radius;
  float half_height;
  // Of a capsule or cylinder, or a height field's up.
  int32_t axis;
  hw_uints triangles;
  bool has_solid;
  bool solid;
  uint32_t rows;
  uint32_t columns;
  hw_floats heights;
  float row_spacing;
  float column_spacing;
  const hw_child* children;
  size_t child_count;
  // What a scaled copy is of.
  const char* original;
  hw_vec3 scale;
} hw_shape;

typedef struct hw_shape_info {
  size_t size;
  const char* id;
  hw_strings names;
  hw_vec3 bounds_min;
  hw_vec3 bounds_max;
  double volume;
  hw_vec3 centroid;
  uint32_t vertex_count;
  uint32_t edge_count;
  uint32_t face_count;
  bool solid;
} hw_shape_info;

typedef struct hw_shape_list {
  size_t size;
  const hw_shape_info* const* shapes;
  size_t shape_count;
} hw_shape_list;

typedef struct hw_shape_details {
  size_t size;
  const hw_shape_info* info;
  // Registering this again gives the same id.
  const hw_shape* shape;
  // A hull's or box's polyhedron.
  hw_floats vertices;
  hw_uints edges;
  hw_uints face_sizes;
  hw_uints face_vertices;
  hw_floats face_normals;
} hw_shape_details;

// All or nothing.
HW_API hw_code hw_register_shapes(const hw_client* client, const hw_shape* shapes, size_t count,
                                  bool replace_names, double timeout, const hw_shape_list** list,
                                  hw_result* result);
HW_API hw_code hw_get_shape(const hw_client* client, const char* shape, double timeout,
                            const hw_shape_details** details, hw_result* result);
// Every page.
HW_API hw_code hw_list_shapes(const hw_client* client, double timeout, const hw_shape_list** list,
                              hw_result* result);
HW_API hw_code hw_delete_shapes(const hw_client* client, const char* const* shapes, size_t count,
                                double timeout, hw_result* result);
