#include "server/wire/shapes.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "server/store/status.h"
#include "server/wire/geometry.h"
#include "server/wire/recipes.h"

namespace hullwire::server {
namespace {

void Append(const Vec3& vector, google::protobuf::RepeatedField<float>& column) {
  for (int axis = 0; axis < 3; ++axis) column.Add(vector[axis]);
}

void FillPolyhedron(const Polyhedron& polyhedron, v1::Polyhedron& message) {
  const PolyhedronFaces& faces = polyhedron.faces();
  for (const Vec3& vertex : faces.vertices) Append(vertex, *message.mutable_vertices());
  for (uint32_t edge = 0; edge < polyhedron.edge_count(); ++edge) {
    const HalfEdge& half = polyhedron.first_half(edge);
    message.add_edges(half.origin);
    message.add_edges(polyhedron.target(half));
  }
  message.mutable_face_sizes()->Add(faces.face_sizes.begin(), faces.face_sizes.end());
  message.mutable_face_vertices()->Add(faces.face_vertices.begin(), faces.face_vertices.end());
  for (const Vec3d& normal : faces.face_normals) {
    Append(Cast<float>(normal), *message.mutable_face_normals());
  }
}

}  // namespace

absl::StatusOr<std::vector<NewShape>> TakeNewShapes(v1::RegisterShapesRequest& request) {
  std::vector<NewShape> shapes;
  for (v1::RegisterShapesRequest::Entry& entry : *request.mutable_entries()) {
    absl::StatusOr<ShapeRecipe> recipe = ToRecipe(entry.shape());
    if (!recipe.ok()) {
      return Prefixed(absl::StrCat("entries[", shapes.size(), "].shape"), recipe.status());
    }
    shapes.push_back({entry.name(), *std::move(recipe)});
    entry.clear_shape();
  }
  return shapes;
}

void Fill(const ShapeInfo& info, v1::ShapeInfo& message) {
  message.set_id(info.id);
  for (const std::string& name : info.names) message.add_names(name);
  const ShapeSummary& summary = info.summary;
  Fill(summary.bounds_min, *message.mutable_bounds_min());
  Fill(summary.bounds_max, *message.mutable_bounds_max());
  message.set_volume(summary.volume);
  Fill(summary.centroid, *message.mutable_centroid());
  message.set_vertex_count(summary.vertex_count);
  message.set_edge_count(summary.edge_count);
  message.set_face_count(summary.face_count);
  message.set_solid(summary.solid);
}

void Fill(const StoredShape& stored, v1::GetShapeResponse& response) {
  Fill(stored.info, *response.mutable_info());
  Fill(stored.recipe, *response.mutable_shape());
  if (stored.polytope) {
    FillPolyhedron(*stored.polytope->polyhedron(), *response.mutable_polyhedron());
  }
}

}  // namespace hullwire::server
