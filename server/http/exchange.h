// An HTTP request and its response, with nothing of the library that carries them.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace hullwire::server {

using HttpHeaders = std::vector<std::pair<std::string, std::string>>;

struct HttpRequest {
  // `name` is in lower case.
  std::optional<absl::string_view> header(absl::string_view name) const {
    for (const auto& [each, value] : headers) {
      if (each == name) return value;
    }
    return std::nullopt;
  }

  std::string method;
  // Without the query.
  std::string path;
  // Names are in lower case. The values of a repeated one are joined by commas.
  HttpHeaders headers;
  std::string peer;
  bool is_tls = false;
  // OK unless mutual TLS is on and this connection has no certificate that it trusts.
  absl::Status certificate_check;
  // Any part of the exchange may ask.
  std::function<bool()> has_client_left;
};

// A body that is made as it is sent.
class BodySource {
 public:
  virtual ~BodySource() = default;
  // The next bytes, which last until the next call; none at the end. It may wait. An error breaks
  // the connection, so that the client cannot take a part for the whole.
  virtual absl::StatusOr<absl::string_view> Next() = 0;
};

struct HttpResponse {
  unsigned status = 200;
  HttpHeaders headers{};
  std::string body{};
  // In place of `body`, with its size if that is known.
  std::unique_ptr<BodySource> source{};
  std::optional<size_t> source_size{};
};

// What answers requests. Each connection's thread calls it.
class HttpHandler {
 public:
  virtual ~HttpHandler() = default;
  // A response, unless the request's body is wanted.
  virtual std::optional<HttpResponse> OnHead(const HttpRequest& request) = 0;
  // The body, or why it was not kept. The request outlives the response.
  virtual HttpResponse OnBody(const HttpRequest& request, absl::StatusOr<std::string> body) = 0;
};

}  // namespace hullwire::server
