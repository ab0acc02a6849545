#include "tests/fuzz/scene_requests.h"

#include "hullwire/v1/scenes.pb.h"
#include "tests/fuzz/zoo.h"

namespace hullwire::fuzz {
namespace {

constexpr uint32_t kBodies = 4;

void AddBody(uint32_t id, Random& random, v1::StepRequest& step) {
  v1::Body& body = *step.add_put();
  body.set_id(id);
  body.set_shape(ZooName(random()));
  body.set_type(static_cast<v1::BodyType>(random() % 4));
  body.set_detection(static_cast<v1::Detection>(random() % 8 % 5));
  body.set_trigger(random() % 6 == 0);
  v1::Vec3& position = *body.mutable_pose()->mutable_position();
  position.set_x(SomeCoordinate(random));
  position.set_y(SomeCoordinate(random));
  if (random() % 4 == 0) body.set_margin(0.25F);
  if (random() % 6 == 0) body.add_ignore(1);
  if (id > 0 && random() % 4 == 0) body.set_parent(0);
}

void AddQuery(double time, Random& random, v1::Queries& queries) {
  const uint32_t kind = random() % 3;
  if (kind == 0) {
    v1::Rays& rays = *queries.add_rays();
    for (int i = 0; i < 9; ++i) {
      rays.add_origins(2 * SomeCoordinate(random));
      rays.add_displacements(static_cast<float>(SomeCoordinate(random) - 2 * rays.origins(i)));
    }
    rays.set_all_hits(random() % 2 == 0);
    for (const double ahead : {-0.1, 0.0, 0.1}) rays.mutable_view()->add_times(time + ahead);
  } else if (kind == 1) {
    v1::Probes& probes = *queries.add_probes();
    AddBodies(2, random, *probes.mutable_bodies());
    probes.set_detail(static_cast<v1::Detail>(random() % 5));
    if (random() % 3 == 0) AddPoses(2, random, *probes.mutable_end_poses());
    if (random() % 3 == 0) probes.mutable_view()->add_times(time - 0.05);
    probes.set_nearest_only(random() % 3 == 0);
    if (random() % 3 != 0) return;
    probes.set_set_size(2);
    for (const uint32_t probe : {0, 1}) probes.add_self_pairs(probe);
  } else {
    v1::Slides& slides = *queries.add_slides();
    AddBodies(1, random, *slides.mutable_bodies());
    slides.mutable_bodies()->set_shapes(0, random() % 2 == 0 ? "j" : "a");
    for (int i = 0; i < 3; ++i)
      slides.add_displacements(static_cast<float>(SomeCoordinate(random)));
    slides.set_step_height(random() % 2 == 0 ? 0 : 0.3F);
  }
}

}  // namespace

std::string SomeStep(bool is_first, Random& random) {
  v1::StepRequest step;
  step.set_detail(static_cast<v1::Detail>(random() % 6));
  for (uint32_t id = 0; id < kBodies; ++id) {
    if (is_first || random() % 8 == 0) AddBody(id, random, step);
    if (!is_first && random() % 2 == 0) step.add_moved(id);
  }
  if (step.moved_size() > 0) AddPoses(step.moved_size(), random, *step.mutable_poses());
  if (!is_first && random() % 4 == 0) {
    step.add_remove(kBodies);
  } else if (is_first) {
    AddBody(kBodies, random, step);
  }
  if (random() % 6 == 0) AddQuery(0.25, random, *step.mutable_queries());
  return step.SerializeAsString();
}

std::string SomeQuery(double time, Random& random) {
  v1::QueryRequest query;
  AddQuery(time, random, *query.mutable_queries());
  return query.SerializeAsString();
}

}  // namespace hullwire::fuzz
