// What the store keeps of a shape. The first byte says which record the rest is. Its checksum is
// added here, so that it stops nothing.
#include <string>
#include <vector>

#include "server/store/canonical_form.h"
#include "server/store/records.h"
#include "server/store/sha256.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/zoo.h"

namespace hullwire::fuzz {
namespace {

constexpr char kForm = 'D', kFaces = 'F', kSummary = 'S';
constexpr size_t kChecksumBytes = 8;

std::string Unchecked(const std::string& record) {
  return record.substr(0, record.size() - kChecksumBytes);
}

std::string Checked(absl::string_view body) {
  server::Sha256 hash;
  hash.Add(body);
  return std::string(body) + hash.Finish().substr(0, kChecksumBytes);
}

// In small pieces, as a large one is read.
void LoadForm(absl::string_view bytes) {
  server::FieldReader form(bytes.size(), [&] {
    const absl::string_view piece = bytes.substr(0, 37);
    bytes.remove_prefix(piece.size());
    return piece;
  });
  std::optional<server::ShapeRecipe> recipe = ReadCanonicalForm(form);
  if (!recipe) return;
  BindToZoo(*recipe);
  const Result<ShapePtr> shape = Cook(recipe->definition, kCookLimits);
  if (shape.ok()) return Exercise(**shape);
  Require(shape.error().code != ErrorCode::kInternal, shape.error().message);
}

// Only the checksum vouches that they are convex, so their answers are not judged.
void LoadFaces(const std::string& record) {
  const std::optional<PolyhedronFaces> faces = server::ParseFacesRecord(record);
  if (!faces) return;
  if (const Result<ShapePtr> shape = RestoreHull(*faces); shape.ok()) Survive(**shape);
}

}  // namespace

std::vector<std::string> Seeds() {
  std::vector<std::string> seeds;
  for (size_t index = 0; index < ZooRecipes().size(); ++index) {
    const server::ShapeRecipe& recipe = ZooRecipes()[index];
    std::string& form = seeds.emplace_back(1, kForm);
    WriteCanonicalForm(recipe,
                       [&](absl::string_view part) { form.append(part.data(), part.size()); });

    const Shape& shape = *ZooShape(ZooName(index));
    if (index == 0) seeds.push_back(kSummary + Unchecked(server::SummaryRecord(shape.summary())));
    if (shape.polyhedron() == nullptr) continue;
    seeds.push_back(kFaces + Unchecked(server::FacesRecord(shape.polyhedron()->faces())));
    Require(server::ParseFacesRecord(Checked(seeds.back().substr(1))).has_value(),
            "records no longer end in this checksum");
  }
  return seeds;
}

void Fuzz(absl::string_view input) {
  if (input.empty()) return;
  const absl::string_view rest = input.substr(1);
  if (input[0] == kForm) LoadForm(rest);
  if (input[0] == kFaces) LoadFaces(Checked(rest));
  if (input[0] != kSummary) return;
  if (const auto summary = server::ParseSummaryRecord(Checked(rest))) {
    Require(server::ParseSummaryRecord(server::SummaryRecord(*summary)).has_value(),
            "a summary cannot be stored again");
    // The sanitizer looks at a bool when it is used.
    Require(static_cast<int>(summary->solid) <= 1, "a summary holds no bool");
  }
}

}  // namespace hullwire::fuzz
