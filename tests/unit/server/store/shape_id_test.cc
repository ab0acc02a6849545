#include "server/store/shape_id.h"

#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <utility>
#include <vector>

namespace hullwire::server {
namespace {

constexpr char kBoxId[] = "s1-e905542344d93c7ccf33cf1ebc174621";

ShapeRecipe Canonical(ShapeRecipe recipe) {
  FoldEqualNumbers(recipe.definition);
  SortHullPoints(recipe.definition);
  return recipe;
}

std::string IdOf(const ShapeRecipe& recipe) { return ShapeId(Canonical(recipe)); }

std::string FormOf(const ShapeRecipe& recipe) {
  std::string form;
  WriteCanonicalForm(Canonical(recipe),
                     [&](absl::string_view part) { form.append(part.begin(), part.end()); });
  return form;
}

std::optional<ShapeRecipe> ReadInPieces(absl::string_view form, size_t piece_size) {
  FieldReader reader(form.size(), [&] {
    const absl::string_view piece = form.substr(0, piece_size);
    form.remove_prefix(piece.size());
    return piece;
  });
  return ReadCanonicalForm(reader);
}

HullDefinition Tetrahedron(uint32_t max_vertices = 0) {
  return {{0, 0, 0, -1, 0, 0, 0, 1, 0, 0, 0, 1}, max_vertices};
}

MeshDefinition OneTriangle(float zero, std::optional<bool> solid = std::nullopt) {
  return {{zero, 0, 0, 1, zero, 0, 0, 1, zero}, {0, 1, 2}, solid};
}

HeightFieldDefinition Slope(float zero, float hole, Axis up = Axis::kY) {
  return {2, 3, {zero, 1, 2, 3, 4, hole}, 0.5F, 2, up};
}

ShapeRecipe TwoBoxes(float zero) {
  const Pose at_origin{{zero, 0, zero}, {0, zero, 0, 1}};
  return {CompoundDefinition{{{nullptr, at_origin}, {nullptr, {{1, 2, 3}, {zero, 0, 2, 2}}}}},
          {kBoxId, kBoxId}};
}

// Clients keep ids, so these can never change.
std::vector<std::pair<ShapeRecipe, std::string>> GoldenIds() {
  return {
      {{BoxDefinition{{1, 2, 3}}}, kBoxId},
      {{Tetrahedron()}, "s1-3cc10faecfeabe5526d6215e4015ffc2"},
      {{Tetrahedron(8)}, "s1-1398a078b710907f90f2c0d2a2d2f409"},
      {{PointDefinition{}}, "s1-9f076b7eb7fdc0311cd3208cdbbebbf8"},
      {{SphereDefinition{0.5F}}, "s1-9ff4128867906db7449cb88e74878d0a"},
      {{CapsuleDefinition{0.5F, 2}}, "s1-ea8c3b60f5c7ec26e377667a9eacd62e"},
      {{CapsuleDefinition{0.5F, 2, Axis::kX}}, "s1-2575c5a13363ccbc1d6d95214fd4809c"},
      {{CylinderDefinition{0.5F, 2, Axis::kZ}}, "s1-526eeec79bbf844627c4fe19a61959b6"},
      {{OneTriangle(0)}, "s1-fc957046f6141aa3d20db26319931fa8"},
      {{OneTriangle(0, false)}, "s1-75239dd4f0539fe7a941db009e308fd4"},
      {{Slope(0, NAN)}, "s1-aee8fd337728ca8c3fe0a172fcef9aec"},
      {{Slope(0, NAN, Axis::kZ)}, "s1-f6b54d09cc344ca08dcf5a88d2ead4ac"},
      {TwoBoxes(0), "s1-82c8e7285cfd27b23899881fe523da8c"},
      {{ScaledDefinition{nullptr, {2, -1, 0.5}}, {kBoxId}}, "s1-72096ed6e43a9293f1743ec805452c4c"},
  };
}

TEST(ShapeId, MatchesTheGoldenValues) {
  for (const auto& [recipe, id] : GoldenIds()) EXPECT_EQ(IdOf(recipe), id);
}

TEST(ShapeId, IgnoresOrderRepeatsTheSignOfZeroAndTheBitsOfAHole) {
  EXPECT_EQ(IdOf({HullDefinition{{0, 0, 1, -0.F, 1, 0, 0, 0, 0, -1, -0.F, 0, 0, 1, -0.F}}}),
            IdOf({Tetrahedron()}));
  EXPECT_EQ(IdOf({OneTriangle(-0.F)}), IdOf({OneTriangle(0)}));
  EXPECT_EQ(IdOf({Slope(-0.F, std::bit_cast<float>(0xFF800123))}), IdOf({Slope(0, NAN)}));
  EXPECT_EQ(IdOf(TwoBoxes(-0.F)), IdOf(TwoBoxes(0)));
}

TEST(ShapeId, TellsIdsFromNames) {
  EXPECT_TRUE(IsId("s1-" + std::string(32, 'a')));
  for (const std::string& close : {"S1-" + std::string(32, 'A'), "s2-" + std::string(32, '0')}) {
    EXPECT_TRUE(LooksLikeId(close) && !IsId(close)) << close;
  }
  EXPECT_FALSE(LooksLikeId("s1-wall"));
  EXPECT_FALSE(LooksLikeId("s1-" + std::string(32, 'g')));
}

TEST(CanonicalForm, ReadsBackHoweverItIsSplit) {
  for (const auto& [recipe, id] : GoldenIds()) {
    for (const size_t piece_size : {1, 5, 1000}) {
      EXPECT_EQ(ShapeId(ReadInPieces(FormOf(recipe), piece_size).value()), id);
    }
  }
}

TEST(CanonicalForm, IsRefusedIfCutShortOrOfAnUnknownKindOrField) {
  for (const auto& [recipe, id] : GoldenIds()) {
    const std::string form = FormOf(recipe);
    std::string longer = form;
    AppendField(longer, 99, 1);
    for (const std::string& bad : {form.substr(0, form.size() - 1), form + "x", longer,
                                   "\x63" + form.substr(1), std::string()}) {
      EXPECT_FALSE(ReadInPieces(bad, 7)) << id;
    }
  }
}

TEST(CanonicalForm, AllocatesNothingForALengthThatIsNotThere) {
  std::string form = FormOf({OneTriangle(0)});
  form[15] = 0x7F;  // the top byte of the vertices' length
  EXPECT_FALSE(ReadInPieces(form, 7));
}

}  // namespace
}  // namespace hullwire::server
