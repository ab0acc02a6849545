// A simulated scene from C, and a caller that was built before there were any.
#include <hullwire/c/hullwire.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static hw_result* result;

static void Expect(int line, bool holds) {
  if (holds) return;
  fprintf(stderr, "line %d: \"%s\"\n", line, hw_result_message(result));
  exit(1);
}
#define EXPECT(condition) Expect(__LINE__, condition)
#define REFUSED(call, words) \
  EXPECT((call) == HW_INVALID_ARGUMENT && strstr(hw_result_message(result), words))

static bool Near(double found, double expected) {
  return found > expected - 1e-4 && found < expected + 1e-4;
}

// The sizes that these structs first had.
enum { kOldOptions = 56, kOldBody = 128, kOldStep = 120 };

// What follows an old struct is not its own, so here it is rubbish.
static void StructsFromAnEarlierReleaseWork(const hw_client* client) {
  hw_scene_options options;
  memset(&options, 0xff, sizeof options);
  memcpy(&options, &(hw_scene_options){kOldOptions, .durable = true}, kOldOptions);
  hw_scene* scene;
  EXPECT(hw_create_scene(client, "old", &options, 0, &scene, result) == HW_OK);

  hw_body bodies[3];
  memset(bodies, 0xff, sizeof bodies);
  memcpy(bodies, &(hw_body){kOldBody, 1, "ball"}, kOldBody);
  memcpy((char*)bodies + kOldBody, &(hw_body){kOldBody, 2, "ball", .has_parent = true, 1},
         kOldBody);
  hw_step_request step;
  memset(&step, 0xff, sizeof step);
  memcpy(&step, &(hw_step_request){kOldStep, .put = bodies, .put_count = 2}, kOldStep);
  const hw_step_response* response;
  EXPECT(hw_step(scene, &step, 0, &response, result) == HW_OK);
  EXPECT(response->moved.count == 0 && response->wheels->wheels.count == 0);

  const hw_scene_info* info;
  EXPECT(hw_get_scene(scene, true, 0, &info, result) == HW_OK);
  EXPECT(info->options->durable && info->options->simulation == NULL);
  EXPECT(info->body_count == 2 && info->bodies[1]->parent == 1 && info->bodies[1]->rigid == NULL);
  step.size = kOldStep - 8;
  REFUSED(hw_step(scene, &step, 0, &response, result), "size of 112");
  hw_scene_free(scene);
}

static const uint32_t kOne[] = {1};

static hw_scene* ABallOnARail(const hw_client* client) {
  const hw_simulation weightless = {sizeof weightless, .has_gravity = true};
  const hw_scene_options options = {sizeof options, .simulation = &weightless};
  hw_scene* scene;
  EXPECT(hw_create_scene(client, "rail", &options, 0, &scene, result) == HW_OK);
  const hw_rigid_body rigid = {sizeof rigid, .has_mass = true, .mass = 2};
  const hw_body ball = {sizeof ball, 1, "ball", .type = HW_BODY_DYNAMIC, .rigid = &rigid};
  const hw_joint rail = {sizeof rail, 7, HW_JOINT_SLIDER, .body = 1};
  const hw_wheel wheel = {sizeof wheel, 9, .body = 1};
  const hw_step_request step = {sizeof step,          .has_time = true,     .put = &ball,
                                .put_count = 1,       .put_joints = &rail,  .put_joints_count = 1,
                                .put_wheels = &wheel, .put_wheels_count = 1};
  const hw_step_response* response;
  EXPECT(hw_step(scene, &step, 0, &response, result) == HW_OK);
  return scene;
}

static void AStepInheritsNothingFromTheLast(const hw_scene* scene) {
  const float along[] = {4, 0, 0};
  const hw_velocities speed = {sizeof speed, {kOne, 1}, .linear = {along, 3}};
  const hw_forces kick = {sizeof kick, HW_FORCE_MODE_IMPULSE, {kOne, 1}, {along, 3}};
  hw_step_request step = {sizeof step,
                          true,
                          0.25,
                          .velocities = &speed,
                          .forces = &kick,
                          .forces_count = 1,
                          .report_velocities = true};
  const hw_step_response* response;
  EXPECT(hw_step(scene, &step, 0, &response, result) == HW_OK);
  EXPECT(response->moved.count == 1 && Near(response->velocities->linear.data[0], 6));

  step = (hw_step_request){sizeof step, true, 0.5, .sleep = {kOne, 1}};
  EXPECT(hw_step(scene, &step, 0, &response, result) == HW_OK);
  EXPECT(Near(response->poses.positions.data[0], 3) && response->velocities->linear.count == 0);
  EXPECT(Near(response->joints->positions.data[0], 3) && response->slept.count == 1);

  const hw_scene_info* info;
  EXPECT(hw_get_scene(scene, true, 0, &info, result) == HW_OK);
  EXPECT(info->joint_count == 1 && info->joints[0]->has_connected_anchor);
  EXPECT(!info->joints[0]->has_connected && info->wheel_count == 1 && info->asleep.count == 1);
  EXPECT(hw_get_scene(scene, false, 0, &info, result) == HW_OK);
  EXPECT(info->joint_count + info->wheel_count + info->asleep.count == 0);
}

static void MistakesAreNamed(const hw_scene* scene) {
  const hw_step_response* response;
  hw_step_request step = {sizeof step, .put_joints_count = 1};
  REFUSED(hw_step(scene, &step, 0, &response, result), "put_joints is null");
  const hw_wheel_inputs inputs = {sizeof inputs, {kOne, 1}, .steer_angles = {NULL, 1}};
  step = (hw_step_request){sizeof step, .wheel_inputs = &inputs};
  REFUSED(hw_step(scene, &step, 0, &response, result), "wheel_inputs.steer_angles is null");
  const hw_material unsized = {0};
  const hw_body ball = {sizeof ball, 2, "ball", .material = &unsized};
  step = (hw_step_request){sizeof step, .put = &ball, .put_count = 1};
  REFUSED(hw_step(scene, &step, 0, &response, result), "material has a size of 0");
}

int main(void) {
  result = hw_result_new();
  hw_client* client;
  EXPECT(hw_connect(NULL, &client, result) == HW_OK);
  const hw_shape ball = {sizeof ball, "ball", HW_SHAPE_SPHERE, .radius = 0.5F};
  const hw_shape_list* list;
  EXPECT(hw_register_shapes(client, &ball, 1, false, 0, &list, result) == HW_OK);
  StructsFromAnEarlierReleaseWork(client);
  hw_scene* scene = ABallOnARail(client);
  AStepInheritsNothingFromTheLast(scene);
  MistakesAreNamed(scene);
  hw_scene_free(scene);
  hw_client_free(client);
  hw_result_free(result);
  puts("passed");
}
