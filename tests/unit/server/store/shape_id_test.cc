#include "server/store/shape_id.h"

#include <gtest/gtest.h>

namespace hullwire::server {
namespace {

std::string IdOf(const ShapeDefinition& definition) { return ShapeId(CanonicalForm(definition)); }

HullDefinition Tetrahedron() { return {{0, 0, 0, -1, 0, 0, 0, 1, 0, 0, 0, 1}}; }

// Clients keep ids, so these can never change.
TEST(ShapeId, MatchesTheGoldenValues) {
  EXPECT_EQ(IdOf(BoxDefinition{{1, 2, 3}}), "s1-e905542344d93c7ccf33cf1ebc174621");
  EXPECT_EQ(IdOf(Tetrahedron()), "s1-3cc10faecfeabe5526d6215e4015ffc2");
  EXPECT_EQ(IdOf(HullDefinition{Tetrahedron().points, 8}), "s1-1398a078b710907f90f2c0d2a2d2f409");
}

TEST(ShapeId, IgnoresOrderRepeatsAndTheSignOfZero) {
  EXPECT_EQ(IdOf(HullDefinition{{0, 0, 1, -0.F, 1, 0, 0, 0, 0, -1, -0.F, 0, 0, 1, -0.F}}),
            IdOf(Tetrahedron()));
}

TEST(ShapeId, TellsIdsFromNames) {
  EXPECT_TRUE(IsId("s1-" + std::string(32, 'a')));
  for (const std::string& close : {"S1-" + std::string(32, 'A'), "s2-" + std::string(32, '0')}) {
    EXPECT_TRUE(LooksLikeId(close) && !IsId(close)) << close;
  }
  EXPECT_FALSE(LooksLikeId("s1-wall"));
  EXPECT_FALSE(LooksLikeId("s1-" + std::string(32, 'g')));
}

TEST(CanonicalForm, ParsesBackUnlessItHasAnUnknownPart) {
  const std::string form = CanonicalForm(HullDefinition{Tetrahedron().points, 8});
  EXPECT_EQ(CanonicalForm(ParseCanonicalForm(form).value()), form);
  EXPECT_FALSE(ParseCanonicalForm(form.substr(0, form.size() - 1)));
  EXPECT_FALSE(ParseCanonicalForm(form + "x"));
  EXPECT_FALSE(ParseCanonicalForm("\x63" + form.substr(1)));
  EXPECT_FALSE(ParseCanonicalForm(""));
}

}  // namespace
}  // namespace hullwire::server
