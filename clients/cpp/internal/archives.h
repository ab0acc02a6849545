// A scene's archive, to and from the daemon in pieces. The timeout is for each piece.
#pragma once

#include <iosfwd>
#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "hullwire/client/internal/connection.h"
#include "hullwire/v1/scenes.pb.h"

namespace hullwire::client::internal {

absl::Status Download(const std::shared_ptr<const Connection>& connection,
                      const v1::ExportSceneRequest& request, std::ostream& archive,
                      const CallOptions& call);

absl::StatusOr<v1::SceneInfo> Upload(const Connection& connection, std::istream& archive,
                                     const std::string& name, const CallOptions& call);

}  // namespace hullwire::client::internal
