#include "server/wire/scene_responses.h"

#include <utility>

#include "hullwire/v1/scenes.pb.h"
#include "server/wire/encoder.h"

namespace hullwire::server {
namespace {

// Counts the memory of the columns that it is shown.
struct Capacity {
  size_t bytes = 0;
};

void PutColumn(Capacity& sink, uint32_t /*number*/, const auto& column) {
  sink.bytes += column.capacity_bytes();
}

void PutContacts(Capacity& sink, uint32_t /*number*/, const Contacts& contacts) {
  sink.bytes += contacts.capacity_bytes();
}

void PutMessage(Capacity& sink, uint32_t /*number*/, const auto& put_fields) { put_fields(sink); }

using server::PutColumn;
using server::PutContacts;
using server::PutMessage;

void PutAnswer(auto& sink, const RayHits& hits) {
  PutColumn(sink, v1::RayHits::kRaysFieldNumber, hits.rays);
  PutColumn(sink, v1::RayHits::kBodiesFieldNumber, hits.bodies);
  PutColumn(sink, v1::RayHits::kPartsFieldNumber, hits.parts);
  PutColumn(sink, v1::RayHits::kFractionsFieldNumber, hits.fractions);
  PutColumn(sink, v1::RayHits::kPointsFieldNumber, hits.points);
  PutColumn(sink, v1::RayHits::kNormalsFieldNumber, hits.normals);
  PutColumn(sink, v1::RayHits::kExpiredFieldNumber, hits.expired);
}

void PutAnswer(auto& sink, const ProbeHits& hits) {
  PutColumn(sink, v1::ProbeHits::kHitsFieldNumber, hits.hits);
  PutContacts(sink, v1::ProbeHits::kContactsFieldNumber, hits.contacts);
  PutContacts(sink, v1::ProbeHits::kSelfContactsFieldNumber, hits.self_contacts);
  PutColumn(sink, v1::ProbeHits::kExpiredFieldNumber, hits.expired);
}

void PutAnswer(auto& sink, const SlideEnds& ends) {
  PutColumn(sink, v1::SlideEnds::kPositionsFieldNumber, ends.positions);
  PutColumn(sink, v1::SlideEnds::kBlockedFieldNumber, ends.blocked);
  PutColumn(sink, v1::SlideEnds::kGroundedFieldNumber, ends.grounded);
  PutColumn(sink, v1::SlideEnds::kGroundNormalsFieldNumber, ends.ground_normals);
  PutContacts(sink, v1::SlideEnds::kContactsFieldNumber, ends.contacts);
  PutColumn(sink, v1::SlideEnds::kExpiredFieldNumber, ends.expired);
}

template <class Sink>
Sink PutEntry(Sink sink, uint32_t number, const auto& answer) {
  PutMessage(sink, number, [&](auto& fields) { PutAnswer(fields, answer); }, IfEmpty::kKeep);
  return sink;
}

template <class Answer>
Answer& Add(AnswerList<Answer>& list, uint32_t number) {
  if (std::exchange(list.has_last, true)) {
    const size_t size = PutEntry(Measure{}, number, list.last).size;
    PutEntry(Write{list.earlier.Extend(size)}, number, list.last);
  }
  return list.last;
}

void PutList(auto& sink, uint32_t number, const auto& list) {
  if (!list.earlier.empty()) sink.Bytes(list.earlier.data(), list.earlier.size());
  if (list.has_last) sink = PutEntry(sink, number, list.last);
}

void PutAnswers(auto& sink, uint32_t number, const Answers& answers, const absl::Status& error) {
  const auto put_error = [&](auto& fields) {
    PutInteger(fields, v1::Error::kCodeFieldNumber, error.raw_code());
    PutColumn(fields, v1::Error::kMessageFieldNumber, error.message());
  };
  const auto put_answers = [&](auto& fields) {
    if (!error.ok()) return PutMessage(fields, v1::Answers::kErrorFieldNumber, put_error);
    PutList(fields, v1::Answers::kRaysFieldNumber, answers.rays);
    PutList(fields, v1::Answers::kProbesFieldNumber, answers.probes);
    PutList(fields, v1::Answers::kSlidesFieldNumber, answers.slides);
  };
  PutMessage(sink, number, put_answers, IfEmpty::kKeep);
}

void PutEvents(auto& sink, uint32_t number, const PairEvents& events) {
  PutMessage(sink, number, [&](auto& fields) {
    PutColumn(fields, v1::PairEvents::kEnteredFieldNumber, events.entered);
    PutColumn(fields, v1::PairEvents::kExitedFieldNumber, events.exited);
  });
}

void PutRows(auto& sink, const Impulses& rows) {
  using Message = v1::Impulses;
  PutColumn(sink, Message::kBodiesFieldNumber, rows.bodies);
  PutColumn(sink, Message::kPartsFieldNumber, rows.parts);
  PutColumn(sink, Message::kPointIdsFieldNumber, rows.point_ids);
  PutColumn(sink, Message::kPointsFieldNumber, rows.points);
  PutColumn(sink, Message::kNormalsFieldNumber, rows.normals);
  PutColumn(sink, Message::kImpulsesFieldNumber, rows.impulses);
}

void PutRows(auto& sink, const JointStates& rows) {
  using Message = v1::JointStates;
  PutColumn(sink, Message::kJointsFieldNumber, rows.joints);
  PutColumn(sink, Message::kPositionsFieldNumber, rows.positions);
  PutColumn(sink, Message::kForcesFieldNumber, rows.forces);
  PutColumn(sink, Message::kTorquesFieldNumber, rows.torques);
}

void PutRows(auto& sink, const WheelStates& rows) {
  using Message = v1::WheelStates;
  PutColumn(sink, Message::kWheelsFieldNumber, rows.wheels);
  PutColumn(sink, Message::kExtensionsFieldNumber, rows.extensions);
  PutColumn(sink, Message::kSpinAnglesFieldNumber, rows.spin_angles);
  PutColumn(sink, Message::kSpinSpeedsFieldNumber, rows.spin_speeds);
  PutColumn(sink, Message::kGroundedFieldNumber, rows.grounded);
  PutColumn(sink, Message::kGroundBodiesFieldNumber, rows.ground_bodies);
  PutColumn(sink, Message::kPointsFieldNumber, rows.points);
  PutColumn(sink, Message::kNormalsFieldNumber, rows.normals);
  PutColumn(sink, Message::kLoadsFieldNumber, rows.loads);
  PutColumn(sink, Message::kLongitudinalSlipsFieldNumber, rows.longitudinal_slips);
  PutColumn(sink, Message::kLateralSlipsFieldNumber, rows.lateral_slips);
}

void PutSimulation(auto& sink, const SimulationResult& result) {
  using Response = v1::StepResponse;
  const auto put_rows = [&](uint32_t number, const auto& rows) {
    PutMessage(sink, number, [&](auto& fields) { PutRows(fields, rows); });
  };
  PutColumn(sink, Response::kMovedFieldNumber, result.moved);
  PutMessage(sink, Response::kPosesFieldNumber, [&](auto& fields) {
    PutColumn(fields, v1::Poses::kPositionsFieldNumber, result.positions);
    PutColumn(fields, v1::Poses::kRotationsFieldNumber, result.rotations);
  });
  PutMessage(sink, Response::kVelocitiesFieldNumber, [&](auto& fields) {
    PutColumn(fields, v1::Velocities::kLinearFieldNumber, result.linear_velocities);
    PutColumn(fields, v1::Velocities::kAngularFieldNumber, result.angular_velocities);
  });
  put_rows(Response::kImpulsesFieldNumber, result.impulses);
  PutColumn(sink, Response::kSleptFieldNumber, result.slept);
  PutColumn(sink, Response::kWokeFieldNumber, result.woke);
  PutColumn(sink, Response::kBrokenJointsFieldNumber, result.broken_joints);
  put_rows(Response::kJointsFieldNumber, result.joints);
  put_rows(Response::kWheelsFieldNumber, result.wheels);
}

template <class Sink>
Sink PutReply(Sink sink, const StepReply& reply) {
  using Response = v1::StepResponse;
  const StepResult& result = reply.result;
  PutInteger(sink, Response::kTickFieldNumber, result.tick);
  PutFixed64(sink, Response::kTimeFieldNumber, reply.time);
  PutContacts(sink, Response::kContactsFieldNumber, result.contacts);
  PutEvents(sink, Response::kCollisionsFieldNumber, result.collisions);
  PutEvents(sink, Response::kTriggersFieldNumber, result.triggers);
  PutContacts(sink, Response::kImpactsFieldNumber, result.impacts);
  if (reply.answers != nullptr) {
    PutAnswers(sink, Response::kAnswersFieldNumber, *reply.answers, reply.answers_error);
  }
  PutEvents(sink, Response::kNearFieldNumber, result.near);
  PutFixed64(sink, Response::kInstanceFieldNumber, reply.instance);
  PutInteger(sink, Response::kEpochFieldNumber, reply.epoch);
  PutSimulation(sink, result.simulation);
  return sink;
}

template <class Sink>
Sink PutReply(Sink sink, const QueryReply& reply) {
  using Response = v1::QueryResponse;
  PutInteger(sink, Response::kTagFieldNumber, reply.tag);
  PutInteger(sink, Response::kTickFieldNumber, reply.tick);
  PutAnswers(sink, Response::kAnswersFieldNumber, reply.answers, absl::OkStatus());
  PutFixed64(sink, Response::kInstanceFieldNumber, reply.instance);
  PutInteger(sink, Response::kEpochFieldNumber, reply.epoch);
  return sink;
}

}  // namespace

RayHits& Answers::AddRayHits() { return Add(rays, v1::Answers::kRaysFieldNumber); }
ProbeHits& Answers::AddProbeHits() { return Add(probes, v1::Answers::kProbesFieldNumber); }
SlideEnds& Answers::AddSlideEnds() { return Add(slides, v1::Answers::kSlidesFieldNumber); }

void Answers::clear() {
  rays.has_last = probes.has_last = slides.has_last = false;
  for (Column<uint8_t>* earlier : {&rays.earlier, &probes.earlier, &slides.earlier}) {
    earlier->clear();
  }
}

size_t Answers::capacity_bytes() const {
  Capacity sink{rays.earlier.capacity_bytes() + probes.earlier.capacity_bytes() +
                slides.earlier.capacity_bytes()};
  PutAnswer(sink, rays.last);
  PutAnswer(sink, probes.last);
  PutAnswer(sink, slides.last);
  return sink.bytes;
}

size_t CapacityBytes(const SimulationResult& result) {
  Capacity sink;
  PutSimulation(sink, result);
  return sink.bytes;
}

size_t EncodedSize(const StepReply& reply) { return PutReply(Measure{}, reply).size; }
void Encode(const StepReply& reply, uint8_t* out) { PutReply(Write{out}, reply); }

size_t EncodedSize(const QueryReply& reply) { return PutReply(Measure{}, reply).size; }
void Encode(const QueryReply& reply, uint8_t* out) { PutReply(Write{out}, reply); }

}  // namespace hullwire::server
