#include "hullwire/client/client.h"

#include <iterator>
#include <utility>

#include "hullwire/client/contacts.h"
#include "hullwire/client/internal/connection.h"
#include "hullwire/client/internal/responses.h"

namespace hullwire::client {
namespace {

void MoveAppend(google::protobuf::RepeatedPtrField<v1::ShapeInfo>& from,
                std::vector<v1::ShapeInfo>& to) {
  to.insert(to.end(), std::make_move_iterator(from.begin()), std::make_move_iterator(from.end()));
}

}  // namespace

Client::Client(std::shared_ptr<const internal::Connection> connection)
    : connection_(std::move(connection)) {}

absl::StatusOr<Client> Client::Connect(const ClientOptions& options) {
  auto connection = internal::Connection::Open(options);
  if (!connection.ok()) return connection.status();
  return Client(*std::move(connection));
}

const std::string& Client::address() const { return connection_->address(); }

absl::StatusOr<v1::GetServerInfoResponse> Client::GetServerInfo(const CallOptions& call) const {
  v1::GetServerInfoResponse response;
  absl::Status status =
      connection_->Call("/hullwire.v1.ServerService/GetServerInfo", v1::GetServerInfoRequest(),
                        response, connection_->Deadline(call));
  if (!status.ok()) return status;
  return response;
}

absl::StatusOr<v1::ShapeInfo> Client::RegisterShape(const v1::Shape& shape,
                                                    const RegisterOptions& options,
                                                    const CallOptions& call) const {
  v1::RegisterShapesRequest request;
  request.set_replace_names(options.replace_name);
  v1::RegisterShapesRequest::Entry& entry = *request.add_entries();
  entry.set_name(options.name);
  *entry.mutable_shape() = shape;
  auto shapes = RegisterShapes(request, call);
  if (!shapes.ok()) return shapes.status();
  return std::move(shapes->front());
}

absl::StatusOr<std::vector<v1::ShapeInfo>> Client::RegisterShapes(
    const v1::RegisterShapesRequest& request, const CallOptions& call) const {
  v1::RegisterShapesResponse response;
  absl::Status status = connection_->Call("/hullwire.v1.ShapeService/RegisterShapes", request,
                                          response, connection_->Deadline(call));
  if (!status.ok()) return status;
  if (response.shapes_size() != request.entries_size()) {
    return absl::InternalError("the daemon did not answer with one shape per entry");
  }
  std::vector<v1::ShapeInfo> shapes;
  MoveAppend(*response.mutable_shapes(), shapes);
  return shapes;
}

absl::StatusOr<v1::GetShapeResponse> Client::GetShape(const std::string& id_or_name,
                                                      const CallOptions& call) const {
  v1::GetShapeRequest request;
  request.set_shape(id_or_name);
  v1::GetShapeResponse response;
  absl::Status status = connection_->Call("/hullwire.v1.ShapeService/GetShape", request, response,
                                          connection_->Deadline(call));
  if (!status.ok()) return status;
  return response;
}

absl::StatusOr<std::vector<v1::ShapeInfo>> Client::ListShapes(const CallOptions& call) const {
  const absl::Time deadline = connection_->Deadline(call);
  v1::ListShapesRequest request;
  std::vector<v1::ShapeInfo> shapes;
  do {
    v1::ListShapesResponse page;
    absl::Status status =
        connection_->Call("/hullwire.v1.ShapeService/ListShapes", request, page, deadline);
    if (!status.ok()) return status;
    MoveAppend(*page.mutable_shapes(), shapes);
    request.set_page_token(page.next_page_token());
  } while (!request.page_token().empty());
  return shapes;
}

absl::Status Client::DeleteShapes(const std::vector<std::string>& ids_or_names,
                                  const CallOptions& call) const {
  v1::DeleteShapesRequest request;
  for (const std::string& shape : ids_or_names) request.add_shapes(shape);
  v1::DeleteShapesResponse response;
  return connection_->Call("/hullwire.v1.ShapeService/DeleteShapes", request, response,
                           connection_->Deadline(call));
}

absl::StatusOr<v1::CollideResponse> Client::Collide(const v1::CollideRequest& request,
                                                    const CallOptions& call) const {
  v1::CollideResponse response;
  absl::Status status = connection_->Call("/hullwire.v1.CollisionService/Collide", request,
                                          response, connection_->Deadline(call));
  if (status.ok()) status = internal::StatusOf(response);
  if (!status.ok()) return status;
  return response;
}

absl::StatusOr<v1::ExplainResponse> Client::Explain(const v1::ExplainRequest& request,
                                                    const CallOptions& call) const {
  v1::ExplainResponse response;
  absl::Status status = connection_->Call("/hullwire.v1.CollisionService/Explain", request,
                                          response, connection_->Deadline(call));
  if (status.ok()) status = CheckContacts(response.contacts());
  if (!status.ok()) return status;
  return response;
}

CollideStream Client::StreamCollide() const {
  connection_->Reconnect(connection_->Deadline({}));
  return CollideStream(connection_, "/hullwire.v1.CollisionService/StreamCollide");
}

}  // namespace hullwire::client
