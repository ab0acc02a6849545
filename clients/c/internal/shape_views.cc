// Views of the daemon, its shapes and their collisions.
#include "hullwire/c/internal/text.h"
#include "hullwire/c/internal/view_values.h"

namespace hullwire::c {
namespace {

template <class Round>
void SetSizes(const Round& round, hw_shape& view) {
  view.radius = round.radius();
  view.half_height = round.half_height();
  view.axis = round.axis();
}

}  // namespace

const char* Views::Of(const std::string& text) {
  const std::string bytes = WithoutNuls(text);
  char* copy = Array<char>(bytes.size() + 1);
  bytes.copy(copy, bytes.size());
  return copy;
}

hw_strings Views::Of(const google::protobuf::RepeatedPtrField<std::string>& texts) {
  return {Each(texts), static_cast<size_t>(texts.size())};
}

const hw_server_info* Views::Of(const v1::GetServerInfoResponse& info) {
  auto& view = New<hw_server_info>();
  view.version = Of(info.version());
  view.instruction_set = Of(info.instruction_set());
  view.available_instruction_sets = Of(info.available_instruction_sets());
  view.workers = info.workers();
  const int count = v1::Limits::descriptor()->field_count();
  auto* limits = Array<hw_limit>(count);
  for (int i = 0; i < count; ++i) {
    const auto* field = v1::Limits::descriptor()->field(i);
    limits[i] = {Of(std::string(field->name())),
                 v1::Limits::GetReflection()->GetUInt64(info.limits(), field)};
  }
  view.limits = limits;
  view.limit_count = count;
  return &view;
}

const hw_shape_info* Views::Of(const v1::ShapeInfo& info) {
  return &(New<hw_shape_info>() = {sizeof(hw_shape_info), Of(info.id()), Of(info.names()),
                                   Value(info.bounds_min()), Value(info.bounds_max()),
                                   info.volume(), Value(info.centroid()), info.vertex_count(),
                                   info.edge_count(), info.face_count(), info.solid()});
}

const hw_shape_list* Views::Of(const std::vector<v1::ShapeInfo>& shapes) {
  return &(New<hw_shape_list>() = {sizeof(hw_shape_list), Each(shapes), shapes.size()});
}

const hw_shape* Views::Of(const v1::Shape& shape) {
  auto& view = New<hw_shape>();
  // The kinds are numbered as the contract's fields are. What is not of this kind reads as zeros.
  view.kind = shape.kind_case();
  view.points = Column(shape.has_mesh() ? shape.mesh().vertices() : shape.hull().points());
  view.max_vertices = shape.hull().max_vertices();
  view.half_extents = Value(shape.box().half_extents());
  view.radius = shape.sphere().radius();
  view.axis = shape.height_field().up();
  if (shape.has_capsule()) SetSizes(shape.capsule(), view);
  if (shape.has_cylinder()) SetSizes(shape.cylinder(), view);
  view.triangles = Column(shape.mesh().triangles());
  view.has_solid = shape.mesh().has_solid();
  view.solid = shape.mesh().solid();
  view.rows = shape.height_field().rows();
  view.columns = shape.height_field().columns();
  view.heights = Column(shape.height_field().heights());
  view.row_spacing = shape.height_field().row_spacing();
  view.column_spacing = shape.height_field().column_spacing();
  auto* children = Array<hw_child>(shape.compound().children_size());
  for (const v1::Compound::Child& child : shape.compound().children()) {
    children[view.child_count++] = {Of(child.shape()), Value(child.pose())};
  }
  view.children = children;
  view.name = "";
  view.original = Of(shape.scaled().shape());
  view.scale = Value(shape.scaled().scale());
  return &view;
}

const hw_shape_details* Views::Of(const v1::GetShapeResponse& shape) {
  const v1::Polyhedron& polyhedron = shape.polyhedron();
  return &(New<hw_shape_details>() = {sizeof(hw_shape_details), Of(shape.info()), Of(shape.shape()),
                                      Column(polyhedron.vertices()), Column(polyhedron.edges()),
                                      Column(polyhedron.face_sizes()),
                                      Column(polyhedron.face_vertices()),
                                      Column(polyhedron.face_normals())});
}

const hw_contacts* Views::Of(const v1::Contacts& contacts) {
  return &(New<hw_contacts>() = {sizeof(hw_contacts), Column(contacts.bodies()),
                                 Column(contacts.parts()), Column(contacts.distances()),
                                 Column(contacts.normals()), Column(contacts.point_counts()),
                                 Column(contacts.points()), Column(contacts.separations()),
                                 Column(contacts.point_ids()), Column(contacts.fractions()),
                                 Column(contacts.pairs()), Column(contacts.truncated())});
}

const hw_collide_response* Views::Of(const v1::CollideResponse& response) {
  return &(New<hw_collide_response>() = {sizeof(hw_collide_response), Column(response.hits()),
                                         Of(response.contacts())});
}

const hw_axis_query* Views::Of(const v1::ExplainResponse::AxisQuery& axis) {
  return &(New<hw_axis_query>() = {sizeof(hw_axis_query), Value(axis.normal()), axis.separation(),
                                   axis.feature_a(), axis.feature_b()});
}

const hw_explain_response* Views::Of(const v1::ExplainResponse& response) {
  return &(New<hw_explain_response>() = {sizeof(hw_explain_response), response.hit(),
                                         Of(response.faces_of_a()), Of(response.faces_of_b()),
                                         response.has_edges() ? Of(response.edges()) : nullptr,
                                         Of(response.contacts())});
}

}  // namespace hullwire::c
