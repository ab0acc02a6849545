#pragma once

#include "hullwire/c/client.h"

typedef struct hw_collide_request {
  size_t size;
  hw_placements bodies;
  // With no `pairs`, this asks about no pair instead of (0, 1), (2, 3) and so on.
  bool has_pairs;
  hw_uints pairs;
  bool all_pairs;
  int32_t detail;
  float margin;
  hw_floats margins;
  hw_poses end_poses;
  bool closest_approach;
  bool approaching_only;
} hw_collide_request;

typedef struct hw_collide_response {
  size_t size;
  hw_bools hits;
  const hw_contacts* contacts;
} hw_collide_response;

HW_API hw_code hw_collide(const hw_client* client, const hw_collide_request* request,
                          double timeout, const hw_collide_response** response, hw_result* result);

HW_API hw_code hw_stream_collide(const hw_client* client, hw_stream** stream, hw_result* result);
HW_API hw_code hw_send_collide(hw_stream* stream, const hw_collide_request* request, double timeout,
                               hw_result* result);
HW_API hw_code hw_receive_collide(hw_stream* stream, double timeout,
                                  const hw_collide_response** response, hw_result* result);

typedef struct hw_explain_request {
  size_t size;
  const char* shape_a;
  hw_pose pose_a;
  const char* shape_b;
  hw_pose pose_b;
} hw_explain_request;

typedef struct hw_axis_query {
  size_t size;
  hw_vec3 normal;
  float separation;
  uint32_t feature_a;
  uint32_t feature_b;
} hw_axis_query;

typedef struct hw_explain_response {
  size_t size;
  bool hit;
  const hw_axis_query* faces_of_a;
  const hw_axis_query* faces_of_b;
  // May be null.
  const hw_axis_query* edges;
  const hw_contacts* contacts;
} hw_explain_response;

HW_API hw_code hw_explain(const hw_client* client, const hw_explain_request* request,
                          double timeout, const hw_explain_response** response, hw_result* result);
