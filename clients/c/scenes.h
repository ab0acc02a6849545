#pragma once

#include "hullwire/c/client.h"
#include "hullwire/c/joints.h"
#include "hullwire/c/queries.h"
#include "hullwire/c/simulation.h"
#include "hullwire/c/wheels.h"

// A handle on one scene. It numbers its steps, so that they can be retried. Any thread may use it.
typedef struct hw_scene hw_scene;

typedef struct hw_scene_options {
  size_t size;
  float margin;
  double history_seconds;
  double extrapolation_seconds;
  bool dynamic_contacts_only;
  double idle_seconds;
  bool durable;
  // Null: the scene moves nothing itself.
  const hw_simulation* simulation;
} hw_scene_options;

// `options` may be null. Also opens a scene of that name and those options.
HW_API hw_code hw_create_scene(const hw_client* client, const char* name,
                               const hw_scene_options* options, double timeout, hw_scene** scene,
                               hw_result* result);
HW_API hw_code hw_open_scene(const hw_client* client, const char* name, double timeout,
                             hw_scene** scene, hw_result* result);
// For a scene with several writers: a handle whose steps take whichever tick is next, and so are
// never retried.
HW_API hw_code hw_unnumbered_scene(const hw_scene* scene, hw_scene** unnumbered, hw_result* result);
HW_API hw_code hw_delete_scene(const hw_scene* scene, double timeout, hw_result* result);
// The scene stays on the daemon.
HW_API void hw_scene_free(hw_scene* scene);
// It lasts as long as the handle.
HW_API const char* hw_scene_name(const hw_scene* scene);

typedef enum hw_body_type {
  HW_BODY_DEFAULT = 0,
  HW_BODY_STATIC = 1,
  HW_BODY_KINEMATIC = 2,
  HW_BODY_DYNAMIC = 3,
} hw_body_type;

typedef enum hw_detection {
  HW_DETECTION_DEFAULT = 0,
  HW_DETECTION_DISCRETE = 1,
  HW_DETECTION_CONTINUOUS = 2,
  HW_DETECTION_CONTINUOUS_DYNAMIC = 3,
  HW_DETECTION_SPECULATIVE = 4,
} hw_detection;

typedef struct hw_body {
  size_t size;
  uint32_t id;
  const char* shape;
  hw_pose pose;
  int32_t type;
  bool trigger;
  bool has_layers;
  uint32_t layers;
  bool has_mask;
  uint32_t mask;
  uint32_t group;
  int32_t detection;
  hw_uints ignore;
  float margin;
  bool has_parent;
  uint32_t parent;
  // Each may be null, also in an answer.
  const hw_rigid_body* rigid;
  const hw_material* material;
} hw_body;

typedef struct hw_scene_info {
  size_t size;
  const char* name;
  const hw_scene_options* options;
  uint64_t tick;
  double time;
  uint32_t body_count;
  uint64_t instance;
  double oldest_time;
  uint64_t memory_bytes;
  // `body_count` of them if they were asked for, else null.
  const hw_body* const* bodies;
  uint64_t epoch;
  // These come with `bodies`.
  const hw_joint* const* joints;
  size_t joint_count;
  const hw_wheel* const* wheels;
  size_t wheel_count;
  hw_uints asleep;
} hw_scene_info;

typedef struct hw_scene_list {
  size_t size;
  const hw_scene_info* const* scenes;
  size_t scene_count;
} hw_scene_list;

HW_API hw_code hw_get_scene(const hw_scene* scene, bool include_bodies, double timeout,
                            const hw_scene_info** info, hw_result* result);
// Every page.
HW_API hw_code hw_list_scenes(const hw_client* client, double timeout, const hw_scene_list** list,
                              hw_result* result);

HW_API hw_code hw_export_scene(const hw_scene* scene, bool include_history, double timeout,
                               const hw_bytes** archive, hw_result* result);
// A null `name` keeps the archive's.
HW_API hw_code hw_import_scene(const hw_client* client, const uint8_t* archive, size_t count,
                               const char* name, double timeout, hw_scene** scene,
                               hw_result* result);

typedef struct hw_step_request {
  size_t size;
  bool has_time;
  double time;
  hw_uints remove;
  const hw_body* put;
  size_t put_count;
  hw_uints moved;
  hw_poses poses;
  int32_t detail;
  // May be null.
  const hw_queries* queries;
  // The rest are for a simulated scene. Each pointer may be null.
  hw_uints remove_joints;
  hw_uints remove_wheels;
  const hw_joint* put_joints;
  size_t put_joints_count;
  const hw_wheel* put_wheels;
  size_t put_wheels_count;
  const hw_joint_targets* joint_targets;
  const hw_wheel_inputs* wheel_inputs;
  const hw_velocities* velocities;
  const hw_forces* forces;
  size_t forces_count;
  hw_uints wake;
  hw_uints sleep;
  bool paused;
  bool report_velocities;
} hw_step_request;

typedef struct hw_pair_events {
  hw_uints entered;
  hw_uints exited;
} hw_pair_events;

typedef struct hw_step_response {
  size_t size;
  uint64_t tick;
  double time;
  const hw_contacts* contacts;
  hw_pair_events collisions;
  hw_pair_events triggers;
  hw_pair_events near;
  const hw_contacts* impacts;
  const hw_answers* answers;
  // The rest are empty unless the scene is simulated. No pointer is null.
  hw_uints moved;
  hw_poses poses;
  const hw_velocities* velocities;
  const hw_impulses* impulses;
  hw_uints slept;
  hw_uints woke;
  hw_uints broken_joints;
  const hw_joint_states* joints;
  const hw_wheel_states* wheels;
} hw_step_response;

HW_API hw_code hw_step(const hw_scene* scene, const hw_step_request* request, double timeout,
                       const hw_step_response** response, hw_result* result);
// The steps that were sent behind a refused one fail too, as HW_ABORTED.
HW_API hw_code hw_stream_step(const hw_scene* scene, hw_stream** stream, hw_result* result);
HW_API hw_code hw_send_step(hw_stream* stream, const hw_step_request* request, double timeout,
                            hw_result* result);
HW_API hw_code hw_receive_step(hw_stream* stream, double timeout, const hw_step_response** response,
                               hw_result* result);

HW_API hw_code hw_query(const hw_scene* scene, const hw_queries* queries, double timeout,
                        const hw_answers** answers, hw_result* result);
HW_API hw_code hw_stream_query(const hw_scene* scene, hw_stream** stream, hw_result* result);
HW_API hw_code hw_send_query(hw_stream* stream, const hw_queries* queries, double timeout,
                             hw_result* result);
HW_API hw_code hw_receive_query(hw_stream* stream, double timeout, const hw_answers** answers,
                                hw_result* result);

// One thread at a time may use it. If it reconnects, it gives a new snapshot.
typedef struct hw_watcher hw_watcher;

typedef struct hw_update {
  size_t size;
  uint64_t tick;
  double time;
  bool snapshot;
  bool fell_behind;
  hw_pair_events collisions;
  hw_pair_events triggers;
  hw_pair_events near;
  const hw_contacts* impacts;
  hw_uints removed;
  const hw_body* const* put;
  size_t put_count;
  hw_uints moved;
  hw_poses poses;
  hw_uints slept;
  hw_uints woke;
  hw_uints broken_joints;
} hw_update;

// Returns once the first snapshot has arrived.
HW_API hw_code hw_watch(const hw_scene* scene, bool include_bodies, double timeout,
                        hw_watcher** watcher, hw_result* result);
// Here a timeout of 0 waits for ever. After HW_DEADLINE_EXCEEDED, call again.
HW_API hw_code hw_next_update(hw_watcher* watcher, double timeout, const hw_update** update,
                              hw_result* result);
HW_API void hw_watcher_free(hw_watcher* watcher);
