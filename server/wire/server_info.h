// ServerService's message, from the daemon's settings.
#pragma once

#include "hullwire/v1/server.pb.h"
#include "server/config/settings.h"

namespace hullwire::server {

void Fill(const Settings& settings, v1::GetServerInfoResponse& response);

}  // namespace hullwire::server
