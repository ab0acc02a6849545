// A Shape message's bytes, through cooking and the store's forms to a collision.
#include <string>
#include <variant>
#include <vector>

#include "hullwire/core/math/tolerances.h"
#include "server/store/canonical_form.h"
#include "server/store/records.h"
#include "server/wire/recipes.h"
#include "server/wire/request.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/messages.h"
#include "tests/fuzz/zoo.h"
#include "tests/unit/core/oracles/starving_gate.h"

namespace hullwire::fuzz {
namespace {

std::string FormOf(const server::ShapeRecipe& recipe) {
  std::string form;
  WriteCanonicalForm(recipe,
                     [&](absl::string_view part) { form.append(part.data(), part.size()); });
  return form;
}

// As docs/hulls.md promises, with the reach of the cloud or of the hull around it.
void CheckHull(const HullDefinition& cloud, const Shape& shape) {
  const Polyhedron& hull = *shape.polyhedron();
  Require(cloud.max_vertices == 0 || hull.vertex_count() <= cloud.max_vertices,
          "too many vertices");
  std::vector<Vec3d> points;
  double reach = shape.summary().reach;
  for (size_t i = 0; i < cloud.points.size(); i += 3) {
    const Vec3d point{cloud.points[i], cloud.points[i + 1], cloud.points[i + 2]};
    reach = std::max(reach, Length(points.emplace_back(point)));
  }
  for (uint32_t face = 0; face < hull.face_count(); ++face) {
    const double farthest = hull.Offset(face) + kCookingTolerance * reach;
    for (const Vec3d& point : points) {
      Require(Dot(hull.normal(face), point) <= farthest, "a point is outside its hull");
    }
  }
  const auto stored = server::ParseFacesRecord(server::FacesRecord(hull.faces()));
  Require(stored == hull.faces() && RestoreHull(*stored).ok(), "a stored hull does not load");
}

}  // namespace

std::vector<std::string> Seeds() {
  std::vector<std::string> seeds;
  for (const server::ShapeRecipe& recipe : ZooRecipes()) {
    v1::Shape message;
    Fill(recipe, message);
    seeds.push_back(message.SerializeAsString());
  }
  Random random(1);
  for (int count = 3; count < 24; ++count) {
    v1::Shape message;
    v1::Hull& hull = *message.mutable_hull();
    for (int i = 0; i < 3 * count; ++i) hull.add_points(static_cast<float>(SomeCoordinate(random)));
    if (count % 3 == 0) hull.set_max_vertices(4 + count % 5);
    seeds.push_back(message.SerializeAsString());
  }
  return seeds;
}

void Fuzz(absl::string_view input) {
  v1::Shape message;
  if (!server::ParseRequest(input, {}, message).ok()) return;
  absl::StatusOr<server::ShapeRecipe> recipe = server::ToRecipe(message);
  if (!recipe.ok()) return;
  BindToZoo(*recipe);
  server::FoldEqualNumbers(recipe->definition);
  if (const size_t grants = GrantsFor(input); grants % 4 == 1) {
    const testing::StarvingGate gate(grants);
    static_cast<void>(Cook(recipe->definition, kCookLimits));
  }
  const Result<ShapePtr> shape = Cook(recipe->definition, kCookLimits);
  if (!shape.ok()) {
    Require(shape.error().code != ErrorCode::kInternal, shape.error().message);
    return;
  }
  if (const auto* cloud = std::get_if<HullDefinition>(&recipe->definition))
    CheckHull(*cloud, **shape);
  Exercise(**shape);

  server::SortHullPoints(recipe->definition);
  const std::string form = FormOf(*recipe);
  server::FieldReader reader(form);
  const auto stored = ReadCanonicalForm(reader);
  Require(stored.has_value() && FormOf(*stored) == form, "a stored form does not load");
}

}  // namespace hullwire::fuzz

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t most, unsigned seed) {
  using hullwire::fuzz::Mutated;
  hullwire::fuzz::Random random(seed);
  const auto& kind = hullwire::v1::Shape::default_instance();
  return hullwire::fuzz::Replace(data, size, most,
                                 Mutated({reinterpret_cast<char*>(data), size}, kind, random));
}
