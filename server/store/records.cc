#include "server/store/records.h"

#include <cstdint>
#include <type_traits>

#include "absl/strings/strip.h"
#include "server/store/bytes.h"
#include "server/store/sha256.h"

namespace hullwire::server {
namespace {

constexpr uint32_t kVersion = 1;
constexpr size_t kChecksumBytes = 8;

static_assert(sizeof(Vec3) == 3 * sizeof(float) && sizeof(Vec3d) == 3 * sizeof(double));

std::string Checksum(absl::string_view bytes) {
  Sha256 hash;
  hash.Add(bytes);
  return hash.Finish().substr(0, kChecksumBytes);
}

// Each of these lists a record's fields once, for writing and for reading.
constexpr auto kSummaryFields = [](auto& summary, auto visit) {
  visit(1, summary.bounds_min);
  visit(2, summary.bounds_max);
  visit(3, summary.volume);
  visit(4, summary.centroid);
  visit(5, summary.reach);
  visit(6, summary.vertex_count);
  visit(7, summary.edge_count);
  visit(8, summary.face_count);
  visit(9, summary.solid);
};

constexpr auto kFacesFields = [](auto& faces, auto visit) {
  visit(1, faces.vertices);
  visit(2, faces.face_sizes);
  visit(3, faces.face_vertices);
  visit(4, faces.face_normals);
};

template <class T, class Fields>
std::string Write(const T& value, Fields fields) {
  std::string record(BytesOf(kVersion));
  fields(value, [&](uint32_t number, const auto& field) { AppendField(record, number, field); });
  return record + Checksum(record);
}

template <class T, class Fields>
std::optional<T> Parse(absl::string_view record, Fields fields) {
  if (record.size() < kChecksumBytes) return std::nullopt;
  absl::string_view body = record.substr(0, record.size() - kChecksumBytes);
  if (record.substr(body.size()) != Checksum(body)) return std::nullopt;
  if (!absl::ConsumePrefix(&body, BytesOf(kVersion))) return std::nullopt;

  T value{};
  FieldReader reader(body);
  fields(value, [&]<class Field>(uint32_t number, Field& field) {
    if constexpr (std::is_same_v<Field, bool>) {
      // Most bytes are no bool.
      if (uint8_t byte = 0; reader.Read(number, byte)) field = byte != 0;
    } else {
      reader.Read(number, field);
    }
  });
  if (!reader.read_all()) return std::nullopt;
  return value;
}

}  // namespace

std::string SummaryRecord(const ShapeSummary& summary) { return Write(summary, kSummaryFields); }

std::string FacesRecord(const PolyhedronFaces& faces) { return Write(faces, kFacesFields); }

std::optional<ShapeSummary> ParseSummaryRecord(absl::string_view record) {
  return Parse<ShapeSummary>(record, kSummaryFields);
}

std::optional<PolyhedronFaces> ParseFacesRecord(absl::string_view record) {
  return Parse<PolyhedronFaces>(record, kFacesFields);
}

}  // namespace hullwire::server
