#include "server/http/listener/connection.h"

#include <algorithm>
#include <cstring>
#include <exception>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "server/http/listener/listening_socket.h"
#include "server/memory/refusal.h"
#include "server/store/status.h"

namespace hullwire::server {
namespace {

using Phase = HttpConnections::Phase;

// A client has its time for each so many bytes of a body.
constexpr size_t kPieceBytes = size_t{64} << 10;
// A refused body is read and dropped, because closing on a client that is still sending can lose it
// the response. Past this size that risk is the cheaper one.
constexpr size_t kMaxDiscardedBytes = size_t{16} << 20;

gnutls_session_t SessionOf(MHD_Connection* connection) {
  return static_cast<gnutls_session_t>(
      MHD_get_connection_info(connection, MHD_CONNECTION_INFO_GNUTLS_SESSION)->tls_session);
}

MHD_Result AddHeader(void* list, MHD_ValueKind /*kind*/, const char* name, const char* value) try {
  auto& headers = *static_cast<HttpHeaders*>(list);
  std::string lower = absl::AsciiStrToLower(name);
  const absl::string_view text = absl::StripAsciiWhitespace(value != nullptr ? value : "");
  const auto earlier = std::ranges::find(headers, lower, &HttpHeaders::value_type::first);
  if (earlier != headers.end()) {
    absl::StrAppend(&earlier->second, ", ", text);
  } else {
    headers.emplace_back(std::move(lower), text);
  }
  return MHD_YES;
} catch (const std::exception&) {
  // So that the request is refused, and not served without one of its headers.
  static_cast<HttpHeaders*>(list)->clear();
  return MHD_NO;
}

// 0 for a chunked body. Absent where a proxy in front might have read another length.
std::optional<size_t> DeclaredSize(const HttpRequest& request) {
  const auto length = request.header("content-length");
  if (const auto encoding = request.header("transfer-encoding")) {
    if (length || !absl::EqualsIgnoreCase(*encoding, "chunked")) return std::nullopt;
  }
  size_t size = 0;
  if (length && !absl::SimpleAtoi(*length, &size)) return std::nullopt;
  return size;
}

// It grows in few steps, which leave little behind, but not on the client's word alone.
void Append(absl::string_view piece, size_t declared_size, std::string& body) {
  constexpr size_t kGrowth = 16;
  const size_t size = body.size() + piece.size();
  if (size > body.capacity()) {
    // Never to just short of the whole, from where a string would double.
    const size_t ahead = kGrowth * size;
    body.reserve(std::max(size, declared_size / 2 <= ahead ? declared_size : ahead));
  }
  body.append(piece.data(), piece.size());
}

}  // namespace

HttpConnection::HttpConnection(MHD_Connection* connection, HttpConnections& connections,
                               size_t max_body_bytes, HttpHandler& handler,
                               std::shared_ptr<const TlsCredentials> tls)
    : connection_(connection),
      max_body_bytes_(max_body_bytes),
      handler_(handler),
      tls_(std::move(tls)),
      seat_(connections,
            MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd) {
  if (tls_ != nullptr) tls_->Equip(SessionOf(connection_));
}

void HttpConnection::ReadHead(const char* method, const char* path, HttpRequest& request) {
  request.method = method;
  request.path = path;
  MHD_get_connection_values(connection_, MHD_HEADER_KIND, AddHeader, &request.headers);
  request.peer = ToString(ToAddress(
      *MHD_get_connection_info(connection_, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr));
  request.has_client_left = [this] { return seat_.has_client_left(); };
  request.is_tls = tls_ != nullptr;
  if (!request.is_tls) return;
  if (!certificate_check_) certificate_check_ = tls_->CheckClient(SessionOf(connection_));
  request.certificate_check = *certificate_check_;
}

bool HttpConnection::TakeHead(const char* method, const char* path) {
  seat_.Enter(Phase::kWorking);
  Exchange& exchange = exchange_.emplace();
  ReadHead(method, path, exchange.request);
  const std::optional<size_t> size = DeclaredSize(exchange.request);
  if (!size) {
    exchange.body_fault = absl::InvalidArgumentError(
        "the body needs one Content-Length or Transfer-Encoding: chunked, and not both");
    return Respond();
  }

  exchange.declared_size = *size;
  exchange.response = handler_.OnHead(exchange.request);
  if (!exchange.response) {
    exchange.body_fault = CheckBodySize(*size);
    if (exchange.body_fault.ok() && !seat_.StartCall()) {
      exchange.body_fault =
          absl::ResourceExhaustedError("the server is at its limit of HTTP connections");
    }
    if (exchange.body_fault.ok()) exchange.body.emplace();
  }
  // A response that comes before the body also closes the connection.
  if (!exchange.body && (*size > kMaxDiscardedBytes || exchange.request.header("expect"))) {
    return Respond();
  }
  seat_.Enter(Phase::kReceiving);
  return true;
}

bool HttpConnection::TakePiece(absl::string_view piece) {
  Exchange& exchange = *exchange_;
  exchange.received += piece.size();
  if (exchange.received >= kPieceBytes) {
    exchange.received = 0;
    seat_.Enter(Phase::kReceiving);
  }
  if (!exchange.body) {
    exchange.discarded += piece.size();
    // The library cannot respond in the midst of a body.
    return exchange.discarded <= std::max(kMaxDiscardedBytes, max_body_bytes_);
  }
  exchange.body_fault = WithinBudget([&] {
    HULLWIRE_RETURN_IF_ERROR(CheckBodySize(exchange.body->size() + piece.size()));
    Append(piece, exchange.declared_size, *exchange.body);
    return absl::OkStatus();
  });
  if (!exchange.body_fault.ok()) exchange.body.reset();
  return true;
}

absl::Status HttpConnection::CheckBodySize(size_t size) const {
  if (size <= max_body_bytes_) return absl::OkStatus();
  return absl::ResourceExhaustedError(
      absl::StrCat("the body is past the limit of ", max_body_bytes_, " bytes"));
}

bool HttpConnection::Respond() {
  Exchange& exchange = *exchange_;
  seat_.Enter(Phase::kWorking);
  if (!exchange.response) {
    exchange.response = exchange.body ? handler_.OnBody(exchange.request, *std::move(exchange.body))
                                      : handler_.OnBody(exchange.request, exchange.body_fault);
    exchange.body.reset();
  }
  seat_.Enter(Phase::kSending);
  return Send(*exchange.response);
}

bool HttpConnection::Send(HttpResponse& response) {
  const auto fill = [](void* self, uint64_t /*offset*/, char* buffer, size_t size) -> ssize_t {
    try {
      return static_cast<HttpConnection*>(self)->Fill(buffer, size);
    } catch (const std::exception&) {
      return MHD_CONTENT_READER_END_WITH_ERROR;
    }
  };
  const std::unique_ptr<MHD_Response, void (*)(MHD_Response*)> made(
      response.source != nullptr
          ? MHD_create_response_from_callback(response.source_size.value_or(MHD_SIZE_UNKNOWN),
                                              kPieceBytes, fill, this, nullptr)
          : MHD_create_response_from_buffer(response.body.size(), response.body.data(),
                                            MHD_RESPMEM_PERSISTENT),
      MHD_destroy_response);
  if (made == nullptr) return false;
  for (const auto& [name, value] : response.headers) {
    if (MHD_add_response_header(made.get(), name.c_str(), value.c_str()) != MHD_YES) return false;
  }
  return MHD_queue_response(connection_, response.status, made.get()) == MHD_YES;
}

ssize_t HttpConnection::Fill(char* buffer, size_t size) {
  absl::string_view& unsent = exchange_->unsent;
  if (unsent.empty()) {
    seat_.Enter(Phase::kWorking);
    const absl::StatusOr<absl::string_view> next = exchange_->response->source->Next();
    if (!next.ok()) return MHD_CONTENT_READER_END_WITH_ERROR;
    unsent = *next;
  }
  seat_.Enter(Phase::kSending);
  if (unsent.empty()) return MHD_CONTENT_READER_END_OF_STREAM;
  size = std::min(size, unsent.size());
  std::memcpy(buffer, unsent.data(), size);
  unsent.remove_prefix(size);
  return static_cast<ssize_t>(size);
}

void HttpConnection::EndExchange() {
  exchange_.reset();
  seat_.Enter(Phase::kAwaitingRequest);
}

}  // namespace hullwire::server
