// What the C library does with a caller's mistakes, and with a caller from a later release.
#include <hullwire/c/hullwire.h>
#include <math.h>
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

static const char* const kBall[] = {"ball"};
static const double kOverlapping[] = {0, 0, 0, 0.75, 0, 0};

static hw_collide_request TwoBalls(void) {
  return (hw_collide_request){
      .size = sizeof(hw_collide_request),
      .bodies = {.shapes = {kBall, 1}, .poses.positions = {kOverlapping, 6}}};
}

static void StructsFromALaterReleaseWorkUnlessTheyUseWhatIsNew(const hw_client* client) {
  struct {
    hw_shape shape;
    double added[2];
  } later[2] = {{.shape = {sizeof later[0], "ball", HW_SHAPE_SPHERE, .radius = 0.5F}},
                {.shape = {sizeof later[0], "moon", HW_SHAPE_SPHERE, .radius = 9}}};
  const hw_shape_list* list;
  EXPECT(hw_register_shapes(client, &later[0].shape, 2, false, 0, &list, result) == HW_OK);
  EXPECT(list->shape_count == 2 && list->shapes[1]->bounds_max.x == 9);
  EXPECT(list->size == sizeof *list && list->shapes[1]->size == sizeof(hw_shape_info));

  later[1].added[1] = 1;
  REFUSED(hw_register_shapes(client, &later[0].shape, 2, false, 0, &list, result), "does not know");
  EXPECT(list == NULL);
  later[1].shape.size = sizeof(hw_shape);
  REFUSED(hw_register_shapes(client, &later[0].shape, 2, false, 0, &list, result), "same size");
}

static void MistakesAreNamed(const hw_client* client) {
  const hw_collide_response* response;
  hw_collide_request request = TwoBalls();
  REFUSED(hw_collide(NULL, &request, 0, &response, result), "client is null");
  REFUSED(hw_collide(client, NULL, 0, &response, result), "request is null");
  REFUSED(hw_collide(client, &request, 0, NULL, result), "answer is null");
  REFUSED(hw_collide(client, &request, NAN, &response, result), "timeout");
  EXPECT(hw_collide(client, &request, 0, &response, NULL) == HW_INVALID_ARGUMENT);
  request.size = 0;
  REFUSED(hw_collide(client, &request, 0, &response, result), "size of 0");
  request = TwoBalls();
  request.margins.count = 1;
  REFUSED(hw_collide(client, &request, 0, &response, result), "margins is null");
  request = TwoBalls();
  request.bodies.poses.positions.count = SIZE_MAX;
  REFUSED(hw_collide(client, &request, 0, &response, result), "positions has more entries");
  request = TwoBalls();
  request.detail = 99;
  REFUSED(hw_collide(client, &request, 0, &response, result), "detail");
  request = TwoBalls();
  request.has_pairs = request.all_pairs = true;
  REFUSED(hw_collide(client, &request, 0, &response, result), "all_pairs");

  const hw_shape unset = {.size = sizeof unset};
  const hw_shape_list* list;
  REFUSED(hw_register_shapes(client, &unset, 1, false, 0, &list, result), "no hw_shape_kind");
}

static void ARequestInheritsNothingFromTheLast(const hw_client* client) {
  const hw_collide_response* response;
  hw_collide_request request = TwoBalls();
  request.has_pairs = true;
  request.end_poses = request.bodies.poses;
  EXPECT(hw_collide(client, &request, INFINITY, &response, result) == HW_OK);
  EXPECT(response->hits.count == 0 && *hw_result_message(result) == 0);
  request = TwoBalls();
  EXPECT(hw_collide(client, &request, 0, &response, result) == HW_OK);
  EXPECT(response->hits.count == 1 && response->contacts->fractions.count == 0);
}

static void AnAnswerCanBeTheNextCallsInput(const hw_client* client) {
  const hw_shape_details* details;
  const hw_shape_list* list;
  EXPECT(hw_get_shape(client, "moon", 0, &details, result) == HW_OK);
  EXPECT(hw_register_shapes(client, details->shape, 1, false, 0, &list, result) == HW_OK);
  EXPECT(hw_get_shape(client, list->shapes[0]->id, 0, &details, result) == HW_OK);
  EXPECT(strcmp(details->info->names.data[0], "moon") == 0);
}

static void HandlesOutliveTheirClient(hw_client* client) {
  hw_scene* scene;
  hw_stream* steps;
  EXPECT(hw_create_scene(client, "arena", NULL, 0, &scene, result) == HW_OK);
  hw_client_free(client);
  EXPECT(hw_stream_step(scene, &steps, result) == HW_OK);
  hw_scene_free(scene);

  const hw_collide_request wrong_kind = TwoBalls();
  REFUSED(hw_send_collide(steps, &wrong_kind, 0, result), "another kind");
  const hw_body ball = {.size = sizeof ball, .shape = "ball"};
  const hw_step_request step = {.size = sizeof step, .put = &ball, .put_count = 1};
  const hw_step_response* response;
  EXPECT(hw_send_step(steps, &step, 0, result) == HW_OK && hw_stream_pending(steps) == 1);
  EXPECT(hw_receive_step(steps, 0, &response, result) == HW_OK && response->tick == 1);
  EXPECT(!hw_stream_ended(steps));
  hw_stream_free(steps);
}

int main(void) {
  result = hw_result_new();
  hw_client* client;
  const hw_client_options nowhere = {.size = sizeof nowhere, .address = "no port"};
  REFUSED(hw_connect(&nowhere, &client, result), "has no port");
  hw_client_free(client);
  EXPECT(hw_connect(NULL, &client, result) == HW_OK);
  StructsFromALaterReleaseWorkUnlessTheyUseWhatIsNew(client);
  MistakesAreNamed(client);
  ARequestInheritsNothingFromTheLast(client);
  AnAnswerCanBeTheNextCallsInput(client);
  HandlesOutliveTheirClient(client);
  hw_result_free(result);
  puts("passed");
}
