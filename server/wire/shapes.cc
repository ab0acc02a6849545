#include "server/wire/shapes.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "server/store/status.h"
#include "server/wire/geometry.h"

namespace hullwire::server {
namespace {

// An error's message continues the shape's path.
absl::StatusOr<ShapeDefinition> ToDefinition(const v1::Shape& shape) {
  switch (shape.kind_case()) {
    case v1::Shape::kHull: {
      const v1::Hull& hull = shape.hull();
      return HullDefinition{{hull.points().begin(), hull.points().end()}, hull.max_vertices()};
    }
    case v1::Shape::kBox:
      return BoxDefinition{ToVec3d(shape.box().half_extents())};
    case v1::Shape::KIND_NOT_SET:
      return absl::InvalidArgumentError(" is missing; set one of its kinds, such as hull or box");
    default:
      return absl::UnimplementedError(
          absl::StrCat(".", v1::Shape::descriptor()->FindFieldByNumber(shape.kind_case())->name(),
                       " is not supported by this server, which takes hulls and boxes"));
  }
}

void FillKind(const HullDefinition& hull, v1::Shape& message) {
  message.mutable_hull()->mutable_points()->Add(hull.points.begin(), hull.points.end());
  message.mutable_hull()->set_max_vertices(hull.max_vertices);
}

void FillKind(const BoxDefinition& box, v1::Shape& message) {
  Fill(box.half_extents, *message.mutable_box()->mutable_half_extents());
}

// ToDefinition makes no other kind yet.
template <class Definition>
void FillKind(const Definition& /*definition*/, v1::Shape& /*message*/) {}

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

absl::StatusOr<std::vector<NewShape>> ToNewShapes(const v1::RegisterShapesRequest& request) {
  std::vector<NewShape> shapes;
  for (const v1::RegisterShapesRequest::Entry& entry : request.entries()) {
    absl::StatusOr<ShapeDefinition> definition = ToDefinition(entry.shape());
    if (!definition.ok()) {
      return Prefixed(absl::StrCat("entries[", shapes.size(), "].shape"), definition.status());
    }
    shapes.push_back({entry.name(), *std::move(definition)});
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
  std::visit([&](const auto& kind) { FillKind(kind, *response.mutable_shape()); },
             stored.definition);
  if (const Polyhedron* polyhedron = stored.shape->polyhedron()) {
    FillPolyhedron(*polyhedron, *response.mutable_polyhedron());
  }
}

}  // namespace hullwire::server
