// Protobuf's own parser and serialiser are the oracles here.
#include <gtest/gtest.h>

#include <random>

#include "absl/strings/match.h"
#include "hullwire/v1/collision.pb.h"
#include "hullwire/v1/shapes.pb.h"
#include "server/wire/collide_response.h"
#include "server/wire/request.h"

namespace hullwire::server {
namespace {

template <class T, class Field>
void FillBoth(std::mt19937_64& random, size_t count, Column<T>& column, Field& field) {
  for (size_t i = 0; i < count; ++i) {
    column.push_back(static_cast<T>(random() % (sizeof(T) == 1 ? 2 : 1'000'000)));
    field.Add(column[i]);
  }
}

TEST(CollideResponse, HasTheBytesThatProtobufWrites) {
  std::mt19937_64 random(1);
  // Lengths on both sides of each step in a varint's size.
  const std::vector<size_t> counts = {0, 0, 1, 15, 16, 31, 32, 127, 128, 4095, 4096};
  for (int round = 0; round < 200; ++round) {
    CollideResult result;
    v1::CollideResponse expected;
    expected.set_tag(round % 4 == 0 ? 0 : random() >> (random() % 64));
    const auto fill = [&](auto& column, auto* field) {
      FillBoth(random, counts[random() % counts.size()], column, *field);
    };
    fill(result.hits, expected.mutable_hits());
    if (round % 5 != 0) {
      Contacts& ours = result.contacts;
      v1::Contacts& theirs = *expected.mutable_contacts();
      fill(ours.bodies, theirs.mutable_bodies());
      fill(ours.parts, theirs.mutable_parts());
      fill(ours.distances, theirs.mutable_distances());
      fill(ours.normals, theirs.mutable_normals());
      fill(ours.point_counts, theirs.mutable_point_counts());
      fill(ours.points, theirs.mutable_points());
      fill(ours.separations, theirs.mutable_separations());
      fill(ours.point_ids, theirs.mutable_point_ids());
      fill(ours.pairs, theirs.mutable_pairs());
      fill(ours.fractions, theirs.mutable_fractions());
      fill(ours.truncated, theirs.mutable_truncated());
    }
    std::string bytes(EncodedSize(expected.tag(), result), '?');
    Encode(expected.tag(), result, reinterpret_cast<uint8_t*>(bytes.data()));
    ASSERT_TRUE(bytes == expected.SerializeAsString()) << round;
  }
}

v1::CollideRequest SampleRequest() {
  v1::CollideRequest request;
  request.set_tag(300);
  request.mutable_bodies()->add_shapes("crate");
  request.mutable_bodies()->add_shapes("箱");
  request.mutable_bodies()->add_shape_indices(1);
  request.mutable_bodies()->mutable_poses()->add_positions(1.5);
  request.mutable_bodies()->mutable_poses()->add_rotations(1);
  request.mutable_pairs()->add_bodies(7);
  request.set_detail(v1::DETAIL_POLYGON);
  request.set_margin(2);
  return request;
}

// What protobuf accepts, less what it would keep without understanding.
bool IsKnown(const std::string& bytes, v1::CollideRequest& request) {
  if (!request.ParseFromString(bytes)) return false;
  const size_t size = request.ByteSizeLong();
  request.DiscardUnknownFields();
  return request.ByteSizeLong() == size && v1::Detail_IsValid(request.detail());
}

TEST(ParseRequest, AgreesWithProtobufOnDamagedBytes) {
  std::mt19937 random(1);
  int accepted = 0, refused = 0;
  testing::internal::CaptureStderr();  // protobuf logs bad UTF-8
  for (int round = 0; round < 50'000; ++round) {
    std::string bytes = SampleRequest().SerializeAsString();
    const size_t at = random() % bytes.size();
    if (round % 3 == 0) bytes.erase(at, 1 + random() % 4);
    if (round % 3 == 1) bytes.insert(at, 1, static_cast<char>(random()));
    if (round % 3 == 2) bytes[at] = static_cast<char>(random());

    v1::CollideRequest ours, theirs;
    const absl::Status status = ParseRequest(bytes, {}, ours);
    // An unknown value counts even if a later copy of its field hides it from protobuf.
    if (absl::StartsWith(status.message(), "detail is ")) continue;
    EXPECT_EQ(status.ok(), IsKnown(bytes, theirs)) << testing::PrintToString(bytes) << status;
    ++(status.ok() ? accepted : refused);
  }
  testing::internal::GetCapturedStderr();
  EXPECT_GT(accepted, 1000);
  EXPECT_GT(refused, 1000);
}

TEST(ParseRequest, TakesUnpackedColumnsAndMessagesInPieces) {
  const std::string one_pair_index("\x1a\x05\x0d\x07\0\0\0", 7);
  v1::CollideRequest request;
  ASSERT_TRUE(ParseRequest(one_pair_index + one_pair_index, {}, request).ok());
  ASSERT_EQ(request.pairs().bodies_size(), 2);
  EXPECT_EQ(request.pairs().bodies(1), 7U);
}

TEST(ParseRequest, NamesAnUnknownEnumValueByItsPath) {
  v1::RegisterShapesRequest sent, parsed;
  sent.add_entries();
  sent.add_entries()->mutable_shape()->mutable_capsule()->set_axis(static_cast<v1::Axis>(-2));
  EXPECT_EQ(ParseRequest(sent.SerializeAsString(), {}, parsed).message(),
            "entries[1].shape.capsule.axis is -2, which is no Axis that this server knows");
}

TEST(ParseRequest, RefusesAnIntegerThatProtobufWouldCutDown) {
  v1::ListShapesRequest request;
  EXPECT_EQ(ParseRequest("\x08\x81\x80\x80\x80\x10", {}, request).message(),
            "page_size is 4294967297, which does not fit in 32 bits");
}

TEST(ParseRequest, CountsStringsAndMessagesUpToTheirLimits) {
  const auto parse = [](size_t strings, size_t messages) {
    Limits limits;
    limits.max_request_strings = strings;
    limits.max_request_messages = messages;
    v1::CollideRequest request;
    return ParseRequest(SampleRequest().SerializeAsString(), limits, request).code();
  };
  EXPECT_EQ(parse(2, 3), absl::StatusCode::kOk);
  EXPECT_EQ(parse(1, 3), absl::StatusCode::kResourceExhausted);
  EXPECT_EQ(parse(2, 2), absl::StatusCode::kResourceExhausted);
}

TEST(PeekInteger, FindsTheLastValueBeforeTheDamage) {
  EXPECT_EQ(PeekInteger("\x08\x01\x12\x02\x08\x09\x08\x02\xff", 1), 2U);
  EXPECT_EQ(PeekInteger("\x12\x7f\x08\x01", 1), 0U);
}

}  // namespace
}  // namespace hullwire::server
