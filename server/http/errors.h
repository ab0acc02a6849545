// Failures in the form of the Connect protocol.
#pragma once

#include <string>

#include "absl/status/status.h"
#include "server/http/exchange.h"

namespace hullwire::server {

std::string ErrorJson(const absl::Status& failure);

// With the HTTP status that the protocol gives its code, or another.
HttpResponse ErrorResponse(const absl::Status& failure);
HttpResponse ErrorResponse(const absl::Status& failure, unsigned status);

// 405.
HttpResponse WrongMethod(const HttpRequest& request, const char* allowed);

}  // namespace hullwire::server
