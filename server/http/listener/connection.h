#pragma once

#include <microhttpd.h>

#include <memory>
#include <optional>

#include "server/http/exchange.h"
#include "server/http/listener/connections.h"
#include "server/http/listener/tls.h"

namespace hullwire::server {

// One of libmicrohttpd's connections, and the exchange that it is in the midst of. Only its own
// thread calls it.
class HttpConnection {
 public:
  // `tls` is null without TLS. It borrows the rest.
  HttpConnection(MHD_Connection* connection, HttpConnections& connections, size_t max_body_bytes,
                 HttpHandler& handler, std::shared_ptr<const TlsCredentials> tls);

  // The library's calls for a request, in order. False closes the connection.
  bool has_request() const { return exchange_.has_value(); }
  bool TakeHead(const char* method, const char* path);
  bool TakePiece(absl::string_view piece);
  bool Respond();
  void EndExchange();

 private:
  struct Exchange {
    HttpRequest request;
    // Absent once it is not wanted.
    std::optional<std::string> body;
    absl::Status body_fault;
    std::optional<HttpResponse> response;
    // 0 if it is not known.
    size_t declared_size;
    // Since the client's time last started.
    size_t received;
    size_t discarded;
    absl::string_view unsent;
  };

  void ReadHead(const char* method, const char* path, HttpRequest& request);
  absl::Status CheckBodySize(size_t size) const;
  bool Send(HttpResponse& response);
  ssize_t Fill(char* buffer, size_t size);

  MHD_Connection* connection_;
  size_t max_body_bytes_;
  HttpHandler& handler_;
  std::shared_ptr<const TlsCredentials> tls_;
  HttpConnections::Seat seat_;
  std::optional<absl::Status> certificate_check_;
  std::optional<Exchange> exchange_;
};

}  // namespace hullwire::server
