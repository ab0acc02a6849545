// The kinds of shape that the command shows but cannot make, and answers with many contacts.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>

#include "clients/cli/output/contact_tables.h"
#include "clients/cli/output/geometry_tables.h"
#include "clients/cli/output/json.h"
#include "clients/cli/output/shape_json.h"
#include "clients/cli/output/shape_tables.h"
#include "hullwire/client/builders.h"

namespace hullwire::cli {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

TEST(ShapeOutput, ShowsAHeightFieldWithItsHoles) {
  v1::GetShapeResponse shape;
  *shape.mutable_shape() =
      client::HeightFieldShape({2, 3, 0.5F, 4, v1::AXIS_Z}, std::vector<float>{1, 2, 3, 4, NAN, 6});
  EXPECT_THAT(ShapeTable(shape),
              ContainsRegex("height_field\nRows +2, 0.5 apart\nColumns +3, 4 apart\nUp +z\n"));
  EXPECT_EQ(GeometryTables(shape), "\nROW  HEIGHTS\n  0  1 2 3\n  1  4 hole 6\n");
  EXPECT_THAT(ShapeJson(shape, true), HasSubstr("[4, null, 6]"));
  EXPECT_THAT(ShapeJson(shape, false), Not(HasSubstr("heights")));
}

TEST(ShapeOutput, ShowsACompoundsChildrenByPart) {
  v1::GetShapeResponse shape;
  *shape.mutable_shape() = client::CompoundShape(std::vector<client::CompoundChild>{
      {"top"}, {"leg", client::PoseAt({1, 2, 3}, {0, 1, 0, 0})}});
  EXPECT_THAT(ShapeTable(shape),
              ContainsRegex("0 +top +0, 0, 0 +0, 0, 0, 1\n +1 +leg +1, 2, 3 +0, 1, 0, 0\n"));
  EXPECT_THAT(ShapeJson(shape, false),
              ContainsRegex("\"leg\",\\s+\"position\": .1, 2, 3.,\\s+\"rotation\": .0, 1, 0, 0."));
}

TEST(ContactOutput, PutsTheLeastDistantFirstAndSaysWhatItLeavesOut) {
  Answer answer{.hit = true};
  v1::Contacts& contacts = answer.contacts;
  for (int part = 0; part < 256; ++part) {
    for (const int value : {0, 1}) contacts.add_bodies(value);
    for (const int value : {0, part}) contacts.add_parts(value);
    for (const float value : {0, 1, 0}) contacts.add_normals(value);
    for (const double value : {part, 0, 0}) contacts.add_points(value);
    contacts.add_distances(-part);
    contacts.add_separations(-part);
    contacts.add_point_counts(1);
    contacts.add_point_ids(0);
  }
  EXPECT_THAT(CollisionTables({}, answer), HasSubstr("the 10 least distant of 256 contacts"));
  for (const int body : {0, 1}) contacts.add_truncated(body);
  const std::string text = CollisionTables({}, answer);
  EXPECT_THAT(text, ContainsRegex("Distance +-255 .*Parts +0 of A, 255 of B"));
  EXPECT_THAT(text, ContainsRegex(" 246 +-246 +0, 1, 0 +246, 0, 0\n\nThese .* of over 256 "));
  EXPECT_THAT(CollisionJson(answer), HasSubstr("\"truncated\": true"));
}

}  // namespace
}  // namespace hullwire::cli
