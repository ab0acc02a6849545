#include "server/http/listener/listener.h"

#include <microhttpd.h>

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "server/http/listener/connection.h"

namespace hullwire::server {
namespace {

using std::chrono::milliseconds;

// A connection's buffers, which a request's head must fit in.
constexpr intptr_t kConnectionBytes = intptr_t{64} << 10;
constexpr milliseconds kSweepInterval{250};
// At the end: for all responses, and for each to move on.
constexpr milliseconds kLongestFarewell{2000};
constexpr milliseconds kStalledFarewell{500};

constexpr const char* kTlsPriorities = "NORMAL:-VERS-TLS1.0:-VERS-TLS1.1:-RSA";

HttpConnection* Find(MHD_Connection* connection) {
  return static_cast<HttpConnection*>(
      MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context);
}

}  // namespace

// No exception may pass through the library. Running out of memory closes one connection.
struct HttpListener::Callbacks {
  static void OnConnection(void* listener, MHD_Connection* connection, void** context,
                           MHD_ConnectionNotificationCode code) try {
    delete static_cast<HttpConnection*>(std::exchange(*context, nullptr));
    if (code != MHD_CONNECTION_NOTIFY_STARTED) return;
    auto& self = *static_cast<HttpListener*>(listener);
    *context = new HttpConnection(connection, self.connections_, self.max_body_bytes_,
                                  self.handler_, self.current_tls_ ? self.current_tls_() : nullptr);
  } catch (const std::exception&) {
    shutdown(MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd,
             SHUT_RDWR);
  }

  static MHD_Result OnRequest(void* /*unused*/, MHD_Connection* connection, const char* path,
                              const char* method, const char* /*version*/, const char* piece,
                              size_t* piece_size, void** /*context*/) try {
    HttpConnection* const own = Find(connection);
    if (own == nullptr) return MHD_NO;
    if (!own->has_request()) return own->TakeHead(method, path) ? MHD_YES : MHD_NO;
    if (*piece_size == 0) return own->Respond() ? MHD_YES : MHD_NO;
    return own->TakePiece({piece, std::exchange(*piece_size, 0)}) ? MHD_YES : MHD_NO;
  } catch (const std::exception&) {
    return MHD_NO;
  }

  static void OnEnd(void* /*unused*/, MHD_Connection* connection, void** /*context*/,
                    MHD_RequestTerminationCode /*how*/) {
    if (HttpConnection* const own = Find(connection)) own->EndExchange();
  }

  // The library wants a certificate or a callback, but each connection is given its own.
  static int OfferNoCertificate(gnutls_session_t /*session*/, const gnutls_datum_t* /*authorities*/,
                                int /*count*/, const gnutls_pk_algorithm_t* /*algorithms*/,
                                int /*algorithm_count*/, void* /*chain*/, unsigned* /*length*/,
                                void* /*key*/) {
    return -1;
  }
};

HttpListener::HttpListener(HttpHandler& handler, const Settings& settings, CurrentTls current_tls)
    : handler_(handler),
      max_connections_(settings.http.max_connections),
      current_tls_(std::move(current_tls)),
      connections_(max_connections_, std::chrono::seconds(settings.limits.stalled_write_seconds)),
      max_body_bytes_(settings.limits.max_message_bytes) {}

absl::Status HttpListener::Start(ListeningSocket socket) {
  unsigned flags =
      MHD_USE_THREAD_PER_CONNECTION | MHD_USE_INTERNAL_POLLING_THREAD | MHD_USE_POLL | MHD_USE_ITC;
  std::vector<MHD_OptionItem> options = {
      {MHD_OPTION_LISTEN_SOCKET, socket.Release(), nullptr},
      {MHD_OPTION_CONNECTION_LIMIT,
       static_cast<intptr_t>(max_connections_ + HttpConnections::kSpare), nullptr},
      {MHD_OPTION_CONNECTION_MEMORY_LIMIT, kConnectionBytes, nullptr},
      {MHD_OPTION_STRICT_FOR_CLIENT, 1, nullptr},
      {MHD_OPTION_NOTIFY_CONNECTION, reinterpret_cast<intptr_t>(Callbacks::OnConnection), this},
      {MHD_OPTION_NOTIFY_COMPLETED, reinterpret_cast<intptr_t>(Callbacks::OnEnd), nullptr},
  };
  if (current_tls_) {
    flags |= MHD_USE_TLS;
    options.push_back({MHD_OPTION_HTTPS_PRIORITIES, 0, const_cast<char*>(kTlsPriorities)});
    options.push_back({MHD_OPTION_HTTPS_CERT_CALLBACK, 0,
                       reinterpret_cast<void*>(Callbacks::OfferNoCertificate)});
  }
  options.push_back({MHD_OPTION_END, 0, nullptr});
  daemon_ = MHD_start_daemon(flags, 0, nullptr, nullptr, Callbacks::OnRequest, nullptr,
                             MHD_OPTION_ARRAY, options.data(), MHD_OPTION_END);
  if (daemon_ == nullptr) {
    return absl::UnavailableError(
        absl::StrCat("libmicrohttpd could not start on ", ToString(socket.address())));
  }
  sweeper_ = std::jthread([this](const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any sleeper;
    while (!sleeper.wait_for(lock, stop, kSweepInterval, [&] { return stop.stop_requested(); })) {
      connections_.Sweep();
    }
  });
  return absl::OkStatus();
}

HttpListener::~HttpListener() {
  if (daemon_ == nullptr) return;
  const auto start = HttpConnections::Clock::now();
  while (const auto moved = connections_.LastProgress()) {
    const auto give_up =
        std::min(std::max(*moved, start) + kStalledFarewell, start + kLongestFarewell);
    if (HttpConnections::Clock::now() >= give_up) break;
    std::this_thread::sleep_for(milliseconds(10));
  }
  MHD_stop_daemon(daemon_);
}

}  // namespace hullwire::server
