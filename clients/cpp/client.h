#pragma once

#include <iosfwd>
#include <memory>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "hullwire/client/options.h"
#include "hullwire/client/scene.h"
#include "hullwire/client/stream.h"
#include "hullwire/v1/collision.pb.h"
#include "hullwire/v1/server.pb.h"
#include "hullwire/v1/shapes.pb.h"

namespace hullwire::client {

using CollideStream = Stream<v1::CollideRequest, v1::CollideResponse>;

// A connection to one daemon. Any thread may call it; copies and streams share the connection.
// An error carries the daemon's own code and message, or is UNAVAILABLE if there is no daemon.
// A call that is safe to repeat is repeated when its connection breaks; the others say so.
class Client {
 public:
  static absl::StatusOr<Client> Connect(const ClientOptions& options = {});

  const std::string& address() const;

  // The daemon's version, instruction sets, workers and limits.
  absl::StatusOr<v1::GetServerInfoResponse> GetServerInfo(const CallOptions& call = {}) const;
  // OK while it takes calls, and UNAVAILABLE once it is stopping. It needs no token. Not retried.
  absl::Status CheckHealth(const CallOptions& call = {}) const;

  absl::StatusOr<v1::ShapeInfo> RegisterShape(const v1::Shape& shape,
                                              const RegisterOptions& options = {},
                                              const CallOptions& call = {}) const;
  // All or nothing. One ShapeInfo per entry.
  absl::StatusOr<std::vector<v1::ShapeInfo>> RegisterShapes(
      const v1::RegisterShapesRequest& request, const CallOptions& call = {}) const;
  absl::StatusOr<v1::GetShapeResponse> GetShape(const std::string& id_or_name,
                                                const CallOptions& call = {}) const;
  // Every page. The timeout covers them all.
  absl::StatusOr<std::vector<v1::ShapeInfo>> ListShapes(const CallOptions& call = {}) const;
  // A name removes that name alone; an id removes the shape and all its names. Not retried.
  absl::Status DeleteShapes(const std::vector<std::string>& ids_or_names,
                            const CallOptions& call = {}) const;

  absl::StatusOr<v1::CollideResponse> Collide(const v1::CollideRequest& request,
                                              const CallOptions& call = {}) const;
  // Reuses the memory of `response`.
  absl::Status Collide(const v1::CollideRequest& request, v1::CollideResponse& response,
                       const CallOptions& call = {}) const;
  absl::StatusOr<v1::ExplainResponse> Explain(const v1::ExplainRequest& request,
                                              const CallOptions& call = {}) const;
  // The fast way to ask many times. A failure to open shows in the first Send or Receive.
  CollideStream StreamCollide() const;

  // Makes the scene, or opens one of that name and those options. Other options: ALREADY_EXISTS.
  absl::StatusOr<Scene> CreateScene(const std::string& name, const v1::SceneOptions& options = {},
                                    const CallOptions& call = {}) const;
  absl::StatusOr<Scene> OpenScene(const std::string& name, const CallOptions& call = {}) const;
  // Every page. The timeout covers them all.
  absl::StatusOr<std::vector<v1::SceneInfo>> ListScenes(const CallOptions& call = {}) const;
  // Makes a scene from what Scene::Export wrote. An empty `name` keeps the archive's. The timeout
  // is for each piece of the archive. Not retried.
  absl::StatusOr<Scene> ImportScene(std::istream& archive, const std::string& name = "",
                                    const CallOptions& call = {}) const;

 private:
  explicit Client(std::shared_ptr<const internal::Connection> connection);

  std::shared_ptr<const internal::Connection> connection_;
};

}  // namespace hullwire::client
