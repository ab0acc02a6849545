#include "tests/fuzz/zoo.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <random>

#include "tests/fuzz/harness.h"

namespace hullwire::fuzz {
namespace {

HullDefinition Rock(size_t count) {
  std::mt19937 random(count);
  std::normal_distribution<float> spread;
  HullDefinition rock;
  for (size_t i = 0; i < count; ++i) {
    const Vec3 point = Normalized(Vec3{spread(random), spread(random), spread(random)});
    rock.points.insert(rock.points.end(), {0.6F * point.x, 0.4F * point.y, 0.5F * point.z});
  }
  return rock;
}

HullDefinition Prism(int sides, float half_height) {
  HullDefinition prism;
  for (int i = 0; i < 2 * sides; ++i) {
    const float angle = 6.2831853F * static_cast<float>(i % sides) / static_cast<float>(sides);
    prism.points.insert(prism.points.end(),
                        {std::cos(angle), i < sides ? half_height : -half_height, std::sin(angle)});
  }
  return prism;
}

// Cubes about the origin, each as twelve triangles.
MeshDefinition Cubes(std::initializer_list<float> halves) {
  constexpr std::array<uint32_t, 36> kCorners = {0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5,
                                                 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3,
                                                 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6};
  MeshDefinition mesh;
  for (const float half : halves) {
    for (const uint32_t corner : kCorners)
      mesh.triangles.push_back(mesh.vertices.size() / 3 + corner);
    for (int i = 0; i < 24; ++i) mesh.vertices.push_back((i / 3 >> i % 3 & 1) != 0 ? half : -half);
  }
  return mesh;
}

std::vector<server::ShapeRecipe> MakeRecipes() {
  MeshDefinition leaky = Cubes({0.7F});
  leaky.triangles.resize(33);
  leaky.solid = true;
  HullDefinition simplified = Rock(20);
  simplified.max_vertices = 6;
  const std::vector<float> heights = {0, 0, 0.25F, 0, 0, 0, 0, NAN, 0.5F, 0, 0, 0};
  const CompoundDefinition::Child left{nullptr, {{-0.5, 0, 0}}},
      right{nullptr, {{0.5, 0.25, 0}, {0, 1, 0, 1}}};
  return {{BoxDefinition{{0.5, 0.5, 0.5}}},
          {BoxDefinition{{4, 0.01, 2}}},
          {Rock(12)},
          {Rock(60)},
          {Prism(9, 0.25F)},
          {Prism(5, 0)},
          {simplified},
          {PointDefinition{}},
          {SphereDefinition{0.5F}},
          {CapsuleDefinition{0.25F, 0.5F}},
          {CylinderDefinition{0.5F, 0.25F, Axis::kZ}},
          {Cubes({1, 0.5F})},
          {leaky},
          {MeshDefinition{{-2, 0, -2, 2, 0, -2, 2, 0, 2, -2, 0, 2}, {0, 2, 1, 0, 3, 2}}},
          {HeightFieldDefinition{3, 4, heights, 1, 1}},
          {CompoundDefinition{{left, right}}, {"a", "c"}},
          {CompoundDefinition{{left, right, left}}, {"p", "o", "l"}},
          {ScaledDefinition{nullptr, {2, -1, 0.5}}, {"p"}}};
}

const std::vector<ShapePtr>& Shapes() {
  static const std::vector<ShapePtr> shapes = [] {
    std::vector<ShapePtr> cooked;
    for (server::ShapeRecipe recipe : ZooRecipes()) {
      for (size_t i = 0; i < recipe.references.size(); ++i) {
        ReferencedShape(recipe, i) = cooked.at(recipe.references[i][0] - 'a');
      }
      cooked.push_back(*Cook(recipe.definition));
    }
    // Too large to start from, but it has a way of its own through the core.
    cooked.push_back(*Cook(Rock(600)));
    return cooked;
  }();
  return shapes;
}

bool AreFinite(const auto& values) {
  return std::ranges::all_of(values, [](double value) { return std::isfinite(value); });
}

Status Meet(const Shape& shape, Collider& collider, CollideResult& result) {
  const ShapeSummary& summary = shape.summary();
  const std::array shapes = {&shape, ZooShape("c").get(), ZooShape("j").get(), &shape};
  const Vec3d at = summary.bounds_max;
  const std::array<double, 12> positions = {0,    0,    0,    at.x,     at.y,     at.z,
                                            at.x, at.y, at.z, at.x / 4, at.y / 4, at.z / 4};
  const std::array<float, 16> rotations = {0, 0, 0, 1, 0, 0, 0, 1, 1, 0, 0, 1, 0.1F, 0.2F, 0.3F, 1};
  const std::array<uint32_t, 6> pairs = {0, 1, 2, 0, 0, 3};
  CollideQuery query;
  query.bodies = {shapes, {}, {positions, rotations}};
  query.pairs = pairs;
  query.margin = 1;
  return collider.Collide(query, result);
}

}  // namespace

const std::vector<server::ShapeRecipe>& ZooRecipes() {
  static const std::vector<server::ShapeRecipe> recipes = MakeRecipes();
  return recipes;
}

std::string ZooName(size_t index) { return {static_cast<char>('a' + index % Shapes().size())}; }

const ShapePtr& ZooShape(absl::string_view name) {
  return Shapes()[name.empty() ? 0 : static_cast<uint8_t>(name.back() - 'a') % Shapes().size()];
}

std::vector<const Shape*> ZooShapes(std::span<const absl::string_view> names) {
  std::vector<const Shape*> shapes;
  for (const absl::string_view name : names) shapes.push_back(ZooShape(name).get());
  return shapes;
}

void BindToZoo(server::ShapeRecipe& recipe) {
  for (size_t i = 0; i < recipe.references.size(); ++i) {
    ReferencedShape(recipe, i) = ZooShape(recipe.references[i]);
  }
}

void Exercise(const Shape& shape) {
  const ShapeSummary& summary = shape.summary();
  Require(AreFinite(std::array{summary.volume, summary.reach, Length(summary.centroid),
                               Length(summary.bounds_max - summary.bounds_min)}),
          "the summary is not finite");

  CollideResult scalar, widest;
  Require(Agree(Meet(shape, ScalarCollider(), scalar), Meet(shape, WidestCollider(), widest)),
          "one instruction set failed");
  const Contacts& found = scalar.contacts;
  Require(AreFinite(found.distances) && AreFinite(found.normals) && AreFinite(found.points) &&
              AreFinite(found.separations),
          "an answer is not finite");
  Require(scalar.hits == widest.hits && found == widest.contacts, "the instruction sets disagree");
}

void Survive(const Shape& shape) {
  CollideResult result;
  static_cast<void>(Meet(shape, ScalarCollider(), result));
  static_cast<void>(Meet(shape, WidestCollider(), result));
}

}  // namespace hullwire::fuzz
