#pragma once

#include <functional>
#include <memory>
#include <thread>

#include "server/config/settings.h"
#include "server/http/exchange.h"
#include "server/http/listener/connections.h"
#include "server/http/listener/listening_socket.h"
#include "server/http/listener/tls.h"

struct MHD_Daemon;  // NOLINT(readability-identifier-naming): the library names it.

namespace hullwire::server {

// Serves HTTP/1.1 through libmicrohttpd, with a thread for each connection.
class HttpListener {
 public:
  // Gives a new connection its certificates. One thread calls it.
  using CurrentTls = std::function<std::shared_ptr<const TlsCredentials>()>;

  // `current_tls` is empty without TLS. It borrows `handler`.
  HttpListener(HttpHandler& handler, const Settings& settings, CurrentTls current_tls);
  // Gives responses that are under way a moment, and then closes every connection.
  ~HttpListener();
  HttpListener(const HttpListener&) = delete;
  HttpListener& operator=(const HttpListener&) = delete;

  absl::Status Start(ListeningSocket socket);

  size_t connection_count() const { return connections_.count(); }

 private:
  struct Callbacks;

  HttpHandler& handler_;
  size_t max_connections_;
  CurrentTls current_tls_;
  HttpConnections connections_;
  size_t max_body_bytes_;
  MHD_Daemon* daemon_ = nullptr;
  std::jthread sweeper_;
};

}  // namespace hullwire::server
