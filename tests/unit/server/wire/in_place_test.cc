// Messages that are read or written without protobuf's objects, which are the oracle.
#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "hullwire/v1/scenes.pb.h"
#include "server/wire/collision.h"
#include "server/wire/plain_message.h"
#include "server/wire/request.h"
#include "server/wire/scene_responses.h"

namespace hullwire::server {
namespace {

bool SameBits(const auto& ours, const auto& theirs) {
  return std::ranges::equal(std::as_bytes(std::span(ours.data(), ours.size())),
                            std::as_bytes(std::span(theirs.data(), theirs.size())));
}

// Of a few fields chosen at random. Several of these in a row merge into one request.
std::string RequestPiece(std::mt19937& random) {
  v1::CollideRequest piece;
  const auto number = [&] { return random() % 100; };
  const auto real = [&] { return static_cast<float>(number()); };
  for (size_t edits = random() % 6; edits > 0; --edits) {
    const size_t edit = random() % 12;
    if (edit == 0) piece.set_tag(random());
    if (edit == 1) piece.mutable_bodies()->add_shapes(std::string(random() % 9, 'x'));
    if (edit == 2) piece.mutable_bodies()->add_shape_indices(number());
    if (edit == 3) piece.mutable_bodies()->mutable_poses()->add_positions(real());
    if (edit == 4) piece.mutable_bodies()->mutable_poses()->add_rotations(real());
    if (edit == 5) piece.mutable_pairs()->add_bodies(number());
    if (edit == 6) piece.set_all_pairs(random() % 2 == 0);
    if (edit == 7) piece.set_margin(real());
    if (edit == 8) piece.add_margins(real());
    if (edit == 9) piece.mutable_end_poses()->add_positions(real());
    if (edit == 10) piece.set_closest_approach(true);
    if (edit == 11) piece.set_approaching_only(true);
  }
  const std::string unpacked_margin("\x45\0\0\x80\x3f", 5);
  return piece.SerializeAsString() + (random() % 20 == 0 ? unpacked_margin : "");
}

TEST(ReadCollideRequest, AgreesWithProtobufHoweverTheBytesAreCutAndAligned) {
  std::mt19937 random(1);
  ColumnReader columns;
  int in_place = 0, rewrites = 0;
  for (int round = 0; round < 20'000; ++round) {
    std::string bytes;
    for (int pieces = 1 + round % 3; pieces > 0; --pieces) bytes += RequestPiece(random);
    v1::CollideRequest theirs;
    ASSERT_TRUE(theirs.ParseFromString(bytes));
    std::string rewritten;
    const absl::string_view plain = ScreenRequest(bytes, {}, theirs, rewritten).value();
    ++(plain.data() == bytes.data() ? in_place : rewrites);
    ASSERT_TRUE(SayTheSame(bytes, theirs.SerializeAsString(), theirs));

    columns.Reset();
    std::vector<absl::string_view> references;
    const auto [tag, ours] = ReadCollideRequest(plain, columns, references).value();
    const v1::Placements& bodies = theirs.bodies();
    ASSERT_EQ(tag, theirs.tag());
    ASSERT_TRUE(
        std::ranges::equal(references, bodies.shapes(), std::equal_to<absl::string_view>()));
    ASSERT_TRUE(SameBits(ours.bodies.shape_indices, bodies.shape_indices()));
    ASSERT_TRUE(SameBits(ours.bodies.poses.positions, bodies.poses().positions()));
    ASSERT_TRUE(SameBits(ours.bodies.poses.rotations, bodies.poses().rotations()));
    ASSERT_EQ(reinterpret_cast<uintptr_t>(ours.bodies.poses.positions.data()) % sizeof(double), 0U);
    ASSERT_EQ(ours.pairs.has_value(), theirs.has_pairs());
    ASSERT_TRUE(!ours.pairs || SameBits(*ours.pairs, theirs.pairs().bodies()));
    ASSERT_EQ(ours.all_pairs, theirs.all_pairs());
    ASSERT_EQ(ours.margin, theirs.margin());
    ASSERT_TRUE(SameBits(ours.margins, theirs.margins()));
    ASSERT_EQ(ours.end_poses.has_value(), theirs.has_end_poses());
    ASSERT_TRUE(!ours.end_poses ||
                SameBits(ours.end_poses->positions, theirs.end_poses().positions()));
    ASSERT_EQ(ours.closest_approach, theirs.closest_approach());
    ASSERT_EQ(ours.sweep_filter == SweepFilter::kApproaching, theirs.approaching_only());
  }
  EXPECT_GT(in_place, 5000);
  EXPECT_GT(rewrites, 5000);
}

template <class Plain, class... Messages>
void ExpectRoomForEveryField() {
  for (const auto* message : {Messages::descriptor()...}) {
    for (int i = 0; i < message->field_count(); ++i) {
      EXPECT_LE(message->field(i)->number(), int{Plain::kMaxFieldNumber}) << message->name();
    }
  }
}

TEST(PlainMessage, HoldsEveryFieldOfTheMessagesThatItReads) {
  ExpectRoomForEveryField<PlainMessage, v1::CollideRequest, v1::Body, v1::QueryRequest, v1::Queries,
                          v1::Rays, v1::Probes, v1::Slides, v1::View, v1::RigidBody, v1::Material,
                          v1::Wheel>();
  ExpectRoomForEveryField<WidePlainMessage, v1::StepRequest, v1::Joint>();
}

class Filler {
 public:
  template <class T>
  void operator()(Column<T>& ours, auto* theirs, size_t least = 0) {
    ours.clear();
    for (size_t count = least + random_() % 2 * (random_() % 40); count > 0; --count) {
      ours.push_back(static_cast<T>(random_() % (sizeof(T) == 1 ? 2 : 1000)));
      theirs->Add(ours[ours.size() - 1]);
    }
  }
  void operator()(Contacts& ours, v1::Contacts* theirs) {
    (*this)(ours.bodies, theirs->mutable_bodies(), 1);
  }
  void operator()(PairEvents& ours, v1::PairEvents* theirs) {
    (*this)(ours.entered, theirs->mutable_entered(), 1);
    (*this)(ours.exited, theirs->mutable_exited());
  }
  void operator()(RayHits& ours, v1::RayHits* theirs) {
    (*this)(ours.rays, theirs->mutable_rays());
    (*this)(ours.bodies, theirs->mutable_bodies());
    (*this)(ours.parts, theirs->mutable_parts());
    (*this)(ours.fractions, theirs->mutable_fractions());
    (*this)(ours.points, theirs->mutable_points());
    (*this)(ours.normals, theirs->mutable_normals());
    (*this)(ours.expired, theirs->mutable_expired());
  }
  void operator()(ProbeHits& ours, v1::ProbeHits* theirs) {
    (*this)(ours.hits, theirs->mutable_hits());
    (*this)(ours.contacts, theirs->mutable_contacts());
    (*this)(ours.self_contacts, theirs->mutable_self_contacts());
    (*this)(ours.expired, theirs->mutable_expired());
  }
  void operator()(SlideEnds& ours, v1::SlideEnds* theirs) {
    (*this)(ours.positions, theirs->mutable_positions());
    (*this)(ours.blocked, theirs->mutable_blocked());
    (*this)(ours.grounded, theirs->mutable_grounded());
    (*this)(ours.ground_normals, theirs->mutable_ground_normals());
    (*this)(ours.contacts, theirs->mutable_contacts());
    (*this)(ours.expired, theirs->mutable_expired());
  }
  void operator()(Impulses& ours, v1::Impulses* theirs) {
    (*this)(ours.bodies, theirs->mutable_bodies(), 1);
    (*this)(ours.parts, theirs->mutable_parts());
    (*this)(ours.point_ids, theirs->mutable_point_ids());
    (*this)(ours.points, theirs->mutable_points());
    (*this)(ours.normals, theirs->mutable_normals());
    (*this)(ours.impulses, theirs->mutable_impulses());
  }
  void operator()(JointStates& ours, v1::JointStates* theirs) {
    (*this)(ours.joints, theirs->mutable_joints(), 1);
    (*this)(ours.positions, theirs->mutable_positions());
    (*this)(ours.forces, theirs->mutable_forces());
    (*this)(ours.torques, theirs->mutable_torques());
  }
  void operator()(WheelStates& ours, v1::WheelStates* theirs) {
    (*this)(ours.wheels, theirs->mutable_wheels(), 1);
    (*this)(ours.extensions, theirs->mutable_extensions());
    (*this)(ours.spin_angles, theirs->mutable_spin_angles());
    (*this)(ours.spin_speeds, theirs->mutable_spin_speeds());
    (*this)(ours.grounded, theirs->mutable_grounded());
    (*this)(ours.ground_bodies, theirs->mutable_ground_bodies());
    (*this)(ours.points, theirs->mutable_points());
    (*this)(ours.normals, theirs->mutable_normals());
    (*this)(ours.loads, theirs->mutable_loads());
    (*this)(ours.longitudinal_slips, theirs->mutable_longitudinal_slips());
    (*this)(ours.lateral_slips, theirs->mutable_lateral_slips());
  }
  void operator()(SimulationResult& ours, v1::StepResponse* theirs) {
    (*this)(ours.moved, theirs->mutable_moved(), 1);
    (*this)(ours.slept, theirs->mutable_slept());
    (*this)(ours.woke, theirs->mutable_woke());
    (*this)(ours.broken_joints, theirs->mutable_broken_joints());
    (*this)(ours.impulses, theirs->mutable_impulses());
    (*this)(ours.joints, theirs->mutable_joints());
    (*this)(ours.wheels, theirs->mutable_wheels());
    (*this)(ours.positions, theirs->mutable_poses()->mutable_positions(), 1);
    (*this)(ours.rotations, theirs->mutable_poses()->mutable_rotations());
    (*this)(ours.linear_velocities, theirs->mutable_velocities()->mutable_linear(), 1);
    (*this)(ours.angular_velocities, theirs->mutable_velocities()->mutable_angular());
  }

 private:
  std::mt19937 random_{1};
};

std::string Encoded(const auto& reply) {
  std::string bytes(EncodedSize(reply), '?');
  Encode(reply, reinterpret_cast<uint8_t*>(bytes.data()));
  return bytes;
}

TEST(SceneResponses, HaveTheBytesThatProtobufWrites) {
  Filler fill;
  Answers answers;
  for (uint64_t round = 0; round < 500; ++round) {
    v1::QueryResponse query;
    query.set_tag(round);
    query.set_tick(round * round);
    query.set_instance(~round);
    query.set_epoch(3 * round);
    v1::Answers& entries = *query.mutable_answers();
    answers.clear();
    for (size_t i = 0; i < round % 3; ++i) fill(answers.AddSlideEnds(), entries.add_slides());
    for (size_t i = 0; i < round % 4; ++i) fill(answers.AddRayHits(), entries.add_rays());
    for (size_t i = 0; i < round % 5; ++i) fill(answers.AddProbeHits(), entries.add_probes());
    ASSERT_TRUE(Encoded(QueryReply{round, round * round, ~round, 3 * round, answers}) ==
                query.SerializeAsString());

    StepResult result;
    v1::StepResponse step;
    step.set_tick(result.tick = round);
    step.set_time(static_cast<double>(round) / 60);
    step.set_instance(~round);
    step.set_epoch(3 * round);
    fill(result.contacts, step.mutable_contacts());
    fill(result.collisions, step.mutable_collisions());
    fill(result.triggers, step.mutable_triggers());
    fill(result.near, step.mutable_near());
    fill(result.impacts, step.mutable_impacts());
    if (round % 2 == 0) fill(result.simulation, &step);
    ASSERT_GE(CapacityBytes(result.simulation), result.simulation.bytes());
    StepReply reply{result, step.time(), ~round, 3 * round, &answers, {}};
    *step.mutable_answers() = entries;
    ASSERT_TRUE(Encoded(reply) == step.SerializeAsString());

    reply.answers_error = absl::NotFoundError("no such shape");
    step.mutable_answers()->Clear();
    step.mutable_answers()->mutable_error()->set_code(5);
    step.mutable_answers()->mutable_error()->set_message("no such shape");
    ASSERT_TRUE(Encoded(reply) == step.SerializeAsString());
  }
}

}  // namespace
}  // namespace hullwire::server
