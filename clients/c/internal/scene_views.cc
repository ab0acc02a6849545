// Views of scenes, their steps and their answers.
#include "hullwire/c/internal/view_values.h"

namespace hullwire::c {
namespace {

hw_pair_events Events(const v1::PairEvents& events) {
  return {Column(events.entered()), Column(events.exited())};
}

hw_poses Poses(const v1::Poses& poses) {
  return {Column(poses.positions()), Column(poses.rotations())};
}

size_t Count(const auto& messages) { return messages.size(); }

}  // namespace

const hw_body* Views::Of(const v1::Body& body) {
  return &(New<hw_body>() = {sizeof(hw_body), body.id(), Of(body.shape()), Value(body.pose()),
                             body.type(), body.trigger(), body.has_layers(), body.layers(),
                             body.has_mask(), body.mask(), body.group(), body.detection(),
                             Column(body.ignore()), body.margin(), body.has_parent(), body.parent(),
                             body.has_rigid() ? Of(body.rigid()) : nullptr,
                             body.has_material() ? Of(body.material()) : nullptr});
}

hw_scene_info* Views::Of(const v1::SceneInfo& info) {
  const v1::SceneOptions& set = info.options();
  auto& options = New<hw_scene_options>();
  options = {sizeof options,
             set.margin(),
             set.history_seconds(),
             set.extrapolation_seconds(),
             set.dynamic_contacts_only(),
             set.idle_seconds(),
             set.durable(),
             set.has_simulation() ? Of(set.simulation()) : nullptr};
  return &(New<hw_scene_info>() = {sizeof(hw_scene_info),
                                   Of(info.name()),
                                   &options,
                                   info.tick(),
                                   info.time(),
                                   info.body_count(),
                                   info.instance(),
                                   info.oldest_time(),
                                   info.memory_bytes(),
                                   nullptr,
                                   info.epoch(),
                                   nullptr,
                                   0,
                                   nullptr,
                                   0,
                                   {}});
}

const hw_scene_info* Views::Of(const v1::GetSceneResponse& scene) {
  hw_scene_info* view = Of(scene.info());
  view->bodies = Each(scene.bodies());
  if (view->bodies != nullptr) view->body_count = scene.bodies_size();
  view->joints = Each(scene.joints());
  view->joint_count = Count(scene.joints());
  view->wheels = Each(scene.wheels());
  view->wheel_count = Count(scene.wheels());
  view->asleep = Column(scene.asleep());
  return view;
}

const hw_scene_list* Views::Of(const std::vector<v1::SceneInfo>& scenes) {
  return &(New<hw_scene_list>() = {sizeof(hw_scene_list), Each(scenes), scenes.size()});
}

const hw_ray_hits* Views::Of(const v1::RayHits& hits) {
  return &(New<hw_ray_hits>() = {sizeof(hw_ray_hits), Column(hits.rays()), Column(hits.bodies()),
                                 Column(hits.parts()), Column(hits.fractions()),
                                 Column(hits.points()), Column(hits.normals()),
                                 Column(hits.expired())});
}

const hw_probe_hits* Views::Of(const v1::ProbeHits& hits) {
  return &(New<hw_probe_hits>() = {sizeof(hw_probe_hits), Column(hits.hits()), Of(hits.contacts()),
                                   Of(hits.self_contacts()), Column(hits.expired())});
}

const hw_slide_ends* Views::Of(const v1::SlideEnds& ends) {
  return &(New<hw_slide_ends>() = {sizeof(hw_slide_ends), Column(ends.positions()),
                                   Column(ends.blocked()), Column(ends.grounded()),
                                   Column(ends.ground_normals()), Of(ends.contacts()),
                                   Column(ends.expired())});
}

const hw_answers* Views::Of(const v1::Answers& answers, uint64_t tick) {
  return &(New<hw_answers>() = {
               sizeof(hw_answers), tick, Each(answers.rays()), Count(answers.rays()),
               Each(answers.probes()), Count(answers.probes()), Each(answers.slides()),
               Count(answers.slides()), answers.error().code(), Of(answers.error().message())});
}

const hw_answers* Views::Of(const v1::QueryResponse& response) {
  return Of(response.answers(), response.tick());
}

const hw_step_response* Views::Of(const v1::StepResponse& response) {
  return &(New<hw_step_response>() = {
               sizeof(hw_step_response), response.tick(), response.time(), Of(response.contacts()),
               Events(response.collisions()), Events(response.triggers()), Events(response.near()),
               Of(response.impacts()), Of(response.answers(), response.tick()),
               Column(response.moved()), Poses(response.poses()), Of(response.velocities()),
               Of(response.impulses()), Column(response.slept()), Column(response.woke()),
               Column(response.broken_joints()), Of(response.joints()), Of(response.wheels())});
}

const hw_update* Views::Of(const v1::WatchResponse& update) {
  return &(New<hw_update>() = {sizeof(hw_update), update.tick(), update.time(), update.snapshot(),
                               update.fell_behind(), Events(update.collisions()),
                               Events(update.triggers()), Events(update.near()),
                               Of(update.impacts()), Column(update.removed()), Each(update.put()),
                               Count(update.put()), Column(update.moved()), Poses(update.poses()),
                               Column(update.slept()), Column(update.woke()),
                               Column(update.broken_joints())});
}

const hw_bytes* Views::OfArchive(const std::string& archive) {
  return &(
      *Array<hw_bytes>(1) = {reinterpret_cast<const uint8_t*>(archive.data()), archive.size()});
}

}  // namespace hullwire::c
