#include "server/store/shape_id.h"

#include <openssl/sha.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "server/store/bytes.h"

namespace hullwire::server {
namespace {

// Kinds and fields have their numbers in the contract.
constexpr uint32_t kHull = 1;
constexpr uint32_t kBox = 2;

constexpr size_t kIdPrefixLength = 3;
constexpr size_t kIdDigits = 32;

template <class T>
T FoldZero(T value) {
  return value == 0 ? 0 : value;
}

std::string FormOf(const HullDefinition& hull) {
  std::vector<std::array<float, 3>> points(hull.points.size() / 3);
  for (size_t i = 0; i < 3 * points.size(); ++i) points[i / 3][i % 3] = FoldZero(hull.points[i]);
  std::ranges::sort(points);
  points.erase(std::ranges::unique(points).begin(), points.end());

  std::string form(BytesOf(kHull));
  AppendField(form, 1, points);
  if (hull.max_vertices != 0) AppendField(form, 2, hull.max_vertices);
  return form;
}

std::string FormOf(const BoxDefinition& box) {
  const Vec3d& half = box.half_extents;
  std::string form(BytesOf(kBox));
  AppendField(form, 1, Vec3d{FoldZero(half.x), FoldZero(half.y), FoldZero(half.z)});
  return form;
}

// The wire makes no other kind yet.
template <class Definition>
std::string FormOf(const Definition& /*definition*/) {
  std::abort();
}

}  // namespace

std::string CanonicalForm(const ShapeDefinition& definition) {
  return std::visit([](const auto& kind) { return FormOf(kind); }, definition);
}

std::optional<ShapeDefinition> ParseCanonicalForm(absl::string_view form) {
  uint32_t kind = 0;
  if (!FromBytes(form.substr(0, sizeof kind), kind)) return std::nullopt;
  FieldReader fields(form.substr(sizeof kind));
  if (kind == kHull) {
    HullDefinition hull;
    fields.Read(1, hull.points);
    fields.Read(2, hull.max_vertices);
    if (fields.read_all()) return hull;
  } else if (kind == kBox) {
    BoxDefinition box;
    fields.Read(1, box.half_extents);
    if (fields.read_all()) return box;
  }
  return std::nullopt;
}

std::string ShapeId(absl::string_view canonical_form) {
  return "s1-" + absl::BytesToHexString(Sha256(canonical_form)).substr(0, kIdDigits);
}

bool IsId(absl::string_view text) {
  return LooksLikeId(text) && text[1] == '1' && std::ranges::none_of(text, absl::ascii_isupper);
}

bool LooksLikeId(absl::string_view text) {
  return text.size() == kIdPrefixLength + kIdDigits && absl::ascii_tolower(text[0]) == 's' &&
         absl::ascii_isdigit(text[1]) && text[2] == '-' &&
         std::ranges::all_of(text.substr(kIdPrefixLength), absl::ascii_isxdigit);
}

std::string Sha256(absl::string_view bytes) {
  std::string digest(SHA256_DIGEST_LENGTH, '\0');
  // It fails only where OpenSSL cannot allocate or is set up without SHA-256. Carrying on would
  // give every shape the same id.
  if (SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
             reinterpret_cast<unsigned char*>(digest.data())) == nullptr) {
    std::abort();
  }
  return digest;
}

}  // namespace hullwire::server
