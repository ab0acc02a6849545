#include "hullwire/client/client.h"

#include <google/protobuf/wrappers.pb.h>

#include <iterator>
#include <utility>

#include "hullwire/client/contacts.h"
#include "hullwire/client/internal/archives.h"
#include "hullwire/client/internal/connection.h"
#include "hullwire/client/internal/methods.h"
#include "hullwire/client/internal/pipeline.h"
#include "hullwire/client/internal/responses.h"
#include "hullwire/client/internal/scene_link.h"

namespace hullwire::client {
namespace {

template <class Info>
void MoveAppend(google::protobuf::RepeatedPtrField<Info>& from, std::vector<Info>& to) {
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
  absl::Status status = connection_->Call(internal::kGetServerInfo, v1::GetServerInfoRequest(),
                                          response, connection_->Deadline(call));
  if (!status.ok()) return status;
  return response;
}

absl::Status Client::CheckHealth(const CallOptions& call) const {
  // These have the wire form of grpc.health.v1's messages, which a program may link for itself.
  const google::protobuf::StringValue whole_server;
  google::protobuf::Int32Value state;
  constexpr int kServing = 1;
  absl::Status status =
      connection_->Call(internal::kCheckHealth, whole_server, state, connection_->Deadline(call));
  if (!status.ok() || state.value() == kServing) return status;
  return absl::UnavailableError("the daemon at " + address() + " is not serving");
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
  absl::Status status =
      connection_->Call(internal::kRegisterShapes, request, response, connection_->Deadline(call));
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
  absl::Status status =
      connection_->Call(internal::kGetShape, request, response, connection_->Deadline(call));
  if (!status.ok()) return status;
  return response;
}

absl::StatusOr<std::vector<v1::ShapeInfo>> Client::ListShapes(const CallOptions& call) const {
  const absl::Time deadline = connection_->Deadline(call);
  v1::ListShapesRequest request;
  std::vector<v1::ShapeInfo> shapes;
  do {
    v1::ListShapesResponse page;
    absl::Status status = connection_->Call(internal::kListShapes, request, page, deadline);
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
  return connection_->Call(internal::kDeleteShapes, request, response, connection_->Deadline(call));
}

absl::StatusOr<v1::CollideResponse> Client::Collide(const v1::CollideRequest& request,
                                                    const CallOptions& call) const {
  v1::CollideResponse response;
  if (absl::Status status = Collide(request, response, call); !status.ok()) return status;
  return response;
}

absl::Status Client::Collide(const v1::CollideRequest& request, v1::CollideResponse& response,
                             const CallOptions& call) const {
  internal::ClearKeepingMemory(response);
  const absl::Status status =
      connection_->Call(internal::kCollide, request, response, connection_->Deadline(call));
  return status.ok() ? internal::StatusOf(response) : status;
}

absl::StatusOr<v1::ExplainResponse> Client::Explain(const v1::ExplainRequest& request,
                                                    const CallOptions& call) const {
  v1::ExplainResponse response;
  absl::Status status =
      connection_->Call(internal::kExplain, request, response, connection_->Deadline(call));
  if (status.ok()) status = CheckContacts(response.contacts());
  if (!status.ok()) return status;
  return response;
}

CollideStream Client::StreamCollide() const {
  return CollideStream(std::make_unique<internal::Pipeline>(connection_, internal::kStreamCollide),
                       nullptr);
}

absl::StatusOr<Scene> Client::CreateScene(const std::string& name, const v1::SceneOptions& options,
                                          const CallOptions& call) const {
  v1::CreateSceneRequest request;
  request.set_scene(name);
  *request.mutable_options() = options;
  v1::CreateSceneResponse response;
  absl::Status status = connection_->Call(internal::kCreateScene, request, response,
                                          connection_->Deadline(call), internal::RoutingKey(name));
  if (!status.ok()) return status;
  return Scene(connection_, response.info());
}

absl::StatusOr<Scene> Client::OpenScene(const std::string& name, const CallOptions& call) const {
  v1::GetSceneRequest request;
  request.set_scene(name);
  v1::GetSceneResponse response;
  absl::Status status = connection_->Call(internal::kGetScene, request, response,
                                          connection_->Deadline(call), internal::RoutingKey(name));
  if (!status.ok()) return status;
  return Scene(connection_, response.info());
}

absl::StatusOr<std::vector<v1::SceneInfo>> Client::ListScenes(const CallOptions& call) const {
  const absl::Time deadline = connection_->Deadline(call);
  v1::ListScenesRequest request;
  std::vector<v1::SceneInfo> scenes;
  do {
    v1::ListScenesResponse page;
    absl::Status status = connection_->Call(internal::kListScenes, request, page, deadline);
    if (!status.ok()) return status;
    MoveAppend(*page.mutable_scenes(), scenes);
    request.set_page_token(page.next_page_token());
  } while (!request.page_token().empty());
  return scenes;
}

absl::StatusOr<Scene> Client::ImportScene(std::istream& archive, const std::string& name,
                                          const CallOptions& call) const {
  const absl::StatusOr<v1::SceneInfo> info = internal::Upload(*connection_, archive, name, call);
  if (!info.ok()) return info.status();
  return Scene(connection_, *info);
}

}  // namespace hullwire::client
