#include "hullwire/client/internal/responses.h"

#include "hullwire/client/contacts.h"
#include "hullwire/client/internal/lengths.h"

namespace hullwire::client::internal {
namespace {

template <class Message>
Message* Cleared(Message* message) {
  if (message != nullptr) message->Clear();
  return message;
}

// Clears `response` and puts its emptied events back.
template <class Response>
void ClearKeepingEvents(Response& response) {
  v1::PairEvents* collisions = Cleared(response.unsafe_arena_release_collisions());
  v1::PairEvents* triggers = Cleared(response.unsafe_arena_release_triggers());
  v1::PairEvents* near = Cleared(response.unsafe_arena_release_near());
  v1::Contacts* impacts = Cleared(response.unsafe_arena_release_impacts());
  response.Clear();
  response.unsafe_arena_set_allocated_collisions(collisions);
  response.unsafe_arena_set_allocated_triggers(triggers);
  response.unsafe_arena_set_allocated_near(near);
  response.unsafe_arena_set_allocated_impacts(impacts);
}

absl::Status Check(const char* name, const v1::PairEvents& events) {
  return CheckLengths(name, {{"entered", events.entered_size(), events.entered_size() & ~1},
                             {"exited", events.exited_size(), events.exited_size() & ~1}});
}

template <class Response>
absl::Status CheckEvents(const Response& response) {
  absl::Status status = Check("collisions", response.collisions());
  status.Update(Check("triggers", response.triggers()));
  status.Update(Check("near", response.near()));
  status.Update(CheckContacts(response.impacts()));
  return status;
}

absl::Status Check(const v1::RayHits& hits) {
  const int64_t rows = hits.rays_size();
  return CheckLengths("answers.rays", {{"bodies", hits.bodies_size(), rows},
                                       {"parts", hits.parts_size(), rows},
                                       {"fractions", hits.fractions_size(), rows},
                                       {"points", hits.points_size(), 3 * rows},
                                       {"normals", hits.normals_size(), 3 * rows}});
}

absl::Status Check(const v1::SlideEnds& ends) {
  const int64_t rows = ends.blocked_size();
  return CheckLengths("answers.slides", {{"positions", ends.positions_size(), 3 * rows},
                                         {"grounded", ends.grounded_size(), rows},
                                         {"ground_normals", ends.ground_normals_size(), 3 * rows}});
}

absl::Status Check(const v1::Answers& answers) {
  absl::Status status;
  for (const v1::RayHits& hits : answers.rays()) status.Update(Check(hits));
  for (const v1::ProbeHits& hits : answers.probes()) {
    status.Update(CheckContacts(hits.contacts()));
    status.Update(CheckContacts(hits.self_contacts()));
  }
  for (const v1::SlideEnds& ends : answers.slides()) {
    status.Update(Check(ends));
    status.Update(CheckContacts(ends.contacts()));
  }
  return status;
}

template <class Response>
absl::Status CheckPoses(const Response& response) {
  const int64_t moved = response.moved_size();
  return CheckLengths("poses", {{"positions", response.poses().positions_size(), 3 * moved},
                                {"rotations", response.poses().rotations_size(), 4 * moved}});
}

absl::Status Check(const v1::Velocities& velocities, int64_t moved) {
  const int64_t values = velocities.linear().empty() ? 0 : 3 * moved;
  return CheckLengths("velocities", {{"linear", velocities.linear_size(), values},
                                     {"angular", velocities.angular_size(), values}});
}

absl::Status Check(const v1::Impulses& impulses) {
  const int64_t rows = impulses.point_ids_size();
  return CheckLengths("impulses", {{"bodies", impulses.bodies_size(), 2 * rows},
                                   {"parts", impulses.parts_size(), 2 * rows},
                                   {"points", impulses.points_size(), 3 * rows},
                                   {"normals", impulses.normals_size(), 3 * rows},
                                   {"impulses", impulses.impulses_size(), 3 * rows}});
}

absl::Status Check(const v1::JointStates& joints) {
  const int64_t rows = joints.joints_size();
  return CheckLengths("joints", {{"positions", joints.positions_size(), rows},
                                 {"forces", joints.forces_size(), 3 * rows},
                                 {"torques", joints.torques_size(), 3 * rows}});
}

absl::Status Check(const v1::WheelStates& wheels) {
  const int64_t rows = wheels.wheels_size();
  return CheckLengths("wheels", {{"extensions", wheels.extensions_size(), rows},
                                 {"spin_angles", wheels.spin_angles_size(), rows},
                                 {"spin_speeds", wheels.spin_speeds_size(), rows},
                                 {"grounded", wheels.grounded_size(), rows},
                                 {"ground_bodies", wheels.ground_bodies_size(), rows},
                                 {"points", wheels.points_size(), 3 * rows},
                                 {"normals", wheels.normals_size(), 3 * rows},
                                 {"loads", wheels.loads_size(), rows},
                                 {"longitudinal_slips", wheels.longitudinal_slips_size(), rows},
                                 {"lateral_slips", wheels.lateral_slips_size(), rows}});
}

}  // namespace

absl::Status ToStatus(const v1::Error& error) {
  const auto code = static_cast<absl::StatusCode>(error.code());
  return {code == absl::StatusCode::kOk ? absl::StatusCode::kUnknown : code, error.message()};
}

void ClearKeepingMemory(v1::CollideResponse& response) {
  v1::Contacts* contacts = Cleared(response.unsafe_arena_release_contacts());
  response.Clear();
  response.unsafe_arena_set_allocated_contacts(contacts);
}

void ClearKeepingMemory(v1::StepResponse& response) {
  v1::Contacts* contacts = Cleared(response.unsafe_arena_release_contacts());
  v1::Answers* answers = Cleared(response.unsafe_arena_release_answers());
  v1::Poses* poses = Cleared(response.unsafe_arena_release_poses());
  v1::Velocities* velocities = Cleared(response.unsafe_arena_release_velocities());
  v1::Impulses* impulses = Cleared(response.unsafe_arena_release_impulses());
  v1::JointStates* joints = Cleared(response.unsafe_arena_release_joints());
  v1::WheelStates* wheels = Cleared(response.unsafe_arena_release_wheels());
  ClearKeepingEvents(response);
  response.unsafe_arena_set_allocated_contacts(contacts);
  response.unsafe_arena_set_allocated_answers(answers);
  response.unsafe_arena_set_allocated_poses(poses);
  response.unsafe_arena_set_allocated_velocities(velocities);
  response.unsafe_arena_set_allocated_impulses(impulses);
  response.unsafe_arena_set_allocated_joints(joints);
  response.unsafe_arena_set_allocated_wheels(wheels);
}

void ClearKeepingMemory(v1::QueryResponse& response) {
  v1::Answers* answers = Cleared(response.unsafe_arena_release_answers());
  response.Clear();
  response.unsafe_arena_set_allocated_answers(answers);
}

void ClearKeepingMemory(v1::WatchResponse& response) {
  v1::Poses* poses = Cleared(response.unsafe_arena_release_poses());
  ClearKeepingEvents(response);
  response.unsafe_arena_set_allocated_poses(poses);
}

absl::Status StatusOf(const v1::CollideResponse& response) {
  return response.has_error() ? ToStatus(response.error()) : CheckContacts(response.contacts());
}

absl::Status StatusOf(const v1::StepResponse& response) {
  if (response.has_error()) return ToStatus(response.error());
  absl::Status status = CheckContacts(response.contacts());
  status.Update(CheckEvents(response));
  status.Update(Check(response.answers()));
  status.Update(CheckPoses(response));
  status.Update(Check(response.velocities(), response.moved_size()));
  status.Update(Check(response.impulses()));
  status.Update(Check(response.joints()));
  status.Update(Check(response.wheels()));
  return status;
}

absl::Status StatusOf(const v1::QueryResponse& response) {
  if (response.has_error()) return ToStatus(response.error());
  if (response.answers().has_error()) return ToStatus(response.answers().error());
  return Check(response.answers());
}

absl::Status StatusOf(const v1::WatchResponse& response) {
  absl::Status status = CheckPoses(response);
  status.Update(CheckEvents(response));
  return status;
}

}  // namespace hullwire::client::internal
