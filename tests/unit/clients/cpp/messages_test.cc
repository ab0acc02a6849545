#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <vector>

#include "hullwire/client/builders.h"
#include "hullwire/client/contacts.h"

namespace hullwire::client {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Bodies 4 and 5 touch at two points, 6 and 7 at one.
v1::Contacts TwoContacts() {
  v1::Contacts contacts;
  for (const uint32_t body : {4, 5, 6, 7}) contacts.add_bodies(body);
  for (const uint32_t part : {0, 1, 2, 3}) contacts.add_parts(part);
  for (const float distance : {-0.5F, -0.25F}) contacts.add_distances(distance);
  for (const float value : {1, 0, 0, 0, 0, -1}) contacts.add_normals(value);
  for (const uint32_t count : {2, 1}) contacts.add_point_counts(count);
  for (int value = 0; value < 9; ++value) contacts.add_points(value);
  for (const float separation : {-0.5F, -0.125F, -0.25F}) contacts.add_separations(separation);
  for (const uint32_t id : {10, 11, 12}) contacts.add_point_ids(id);
  return contacts;
}

TEST(ContactRows, GivesEachRowItsOwnPoints) {
  const v1::Contacts contacts = TwoContacts();
  ASSERT_TRUE(CheckContacts(contacts).ok());
  const ContactRows view(contacts);
  const std::vector<ContactRow> rows(view.begin(), view.end());
  ASSERT_EQ(rows.size(), 2U);
  ASSERT_EQ(rows[0].point_count(), 2);
  EXPECT_THAT(rows[0].point(1).position, ElementsAre(3, 4, 5));
  EXPECT_EQ(rows[0].point(1).separation, -0.125F);
  EXPECT_EQ(rows[1].body_a(), 6U);
  EXPECT_EQ(rows[1].body_b(), 7U);
  EXPECT_EQ(rows[1].pair(), std::nullopt);
  EXPECT_EQ(rows[1].distance(), -0.25F);
  EXPECT_THAT(rows[1].normal(), ElementsAre(0, 0, -1));
  ASSERT_EQ(rows[1].point_count(), 1);
  EXPECT_THAT(rows[1].point(0).position, ElementsAre(6, 7, 8));
  EXPECT_EQ(rows[1].point(0).id, 12U);
}

TEST(ContactRows, GivePartsFractionsAndTruncatedPairs) {
  v1::Contacts contacts = TwoContacts();
  const ContactRows view(contacts);
  const ContactRow second = *++view.begin();
  EXPECT_EQ(second.part_a(), 2U);
  EXPECT_EQ(second.part_b(), 3U);
  EXPECT_EQ(second.fraction(), std::nullopt);
  EXPECT_EQ(view.truncated_count(), 0);

  contacts.add_fractions(0.25F);
  EXPECT_THAT(CheckContacts(contacts).ToString(), HasSubstr("fractions has 1"));
  contacts.add_fractions(0.75F);
  contacts.add_truncated(6);
  EXPECT_THAT(CheckContacts(contacts).ToString(), HasSubstr("truncated has 1"));
  contacts.add_truncated(7);
  ASSERT_TRUE(CheckContacts(contacts).ok());
  EXPECT_EQ(second.fraction(), 0.75F);
  ASSERT_EQ(view.truncated_count(), 1);
  EXPECT_THAT(view.truncated(0), ElementsAre(6, 7));
}

TEST(ContactRows, BodiesAloneMakeNoRows) {
  v1::Contacts contacts;
  for (const uint32_t body : {4, 5}) contacts.add_bodies(body);
  EXPECT_TRUE(CheckContacts(contacts).ok());
  EXPECT_TRUE(ContactRows(contacts).empty());
}

TEST(CheckContacts, NamesAColumnThatIsShort) {
  for (const char* name :
       {"bodies", "parts", "normals", "point_counts", "points", "separations", "point_ids"}) {
    v1::Contacts contacts = TwoContacts();
    v1::Contacts::GetReflection()->RemoveLast(&contacts,
                                              v1::Contacts::descriptor()->FindFieldByName(name));
    EXPECT_THAT(CheckContacts(contacts).ToString(), HasSubstr(std::string(name) + " has"));
  }
}

TEST(Builders, APoseWithoutRotationDoesNotTurn) {
  const v1::CollideRequest request =
      PairRequest("a", v1::Pose(), "b", PoseAt({1, 2, 3}, {4, 5, 6, 7}));
  EXPECT_THAT(request.bodies().shapes(), ElementsAre("a", "b"));
  EXPECT_THAT(request.bodies().poses().positions(), ElementsAre(0, 0, 0, 1, 2, 3));
  EXPECT_THAT(request.bodies().poses().rotations(), ElementsAre(0, 0, 0, 1, 4, 5, 6, 7));
}

TEST(Builders, SettingPosesAgainReplacesThemInPlace) {
  v1::Poses poses;
  SetPoses(poses, std::vector<double>(6, 1), std::vector<float>(8, 1));
  const double* memory = poses.positions().data();
  SetPoses(poses, std::vector<double>{7, 8, 9});
  EXPECT_THAT(poses.positions(), ElementsAre(7, 8, 9));
  EXPECT_TRUE(poses.rotations().empty());
  EXPECT_EQ(poses.positions().data(), memory);
}

TEST(Builders, AnEmptyPairListIsStillAList) {
  v1::CollideRequest request;
  SetPairs(request, {});
  EXPECT_TRUE(request.has_pairs());
}

}  // namespace
}  // namespace hullwire::client
