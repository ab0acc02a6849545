#pragma once

#include <istream>
#include <string>

#include "absl/status/statusor.h"
#include "absl/time/clock.h"
#include "hullwire/client/internal/connection.h"
#include "hullwire/client/internal/encoding.h"
#include "hullwire/client/internal/exchange.h"

namespace hullwire::client::internal {

// Sends a file in the `data` of a run of requests, of which `piece` is the first. The timeout is
// for each. `noun` is what an error calls the file.
template <class Response, class Request>
absl::StatusOr<Response> UploadFile(const Connection& connection, const Method& method,
                                    const std::string& routing_key, Request piece,
                                    std::istream& file, const std::string& noun,
                                    const CallOptions& call) {
  // Small, so that it passes a daemon or proxy whose message limit is low.
  constexpr std::streamsize kPieceBytes = 64 << 10;
  if (!file) return absl::DataLossError("cannot read the " + noun);
  absl::Time deadline = connection.Deadline(call);
  if (!connection.AwaitDaemon(absl::Now() + connection.reconnect_timeout(), deadline)) {
    return connection.Unreachable();
  }
  Exchange exchange(connection, method, routing_key);
  bool sent_all = false;
  while (!exchange.ended()) {
    if (exchange.can_write()) {
      std::string& data = *piece.mutable_data();
      data.resize(kPieceBytes);
      if (file.read(data.data(), kPieceBytes).bad()) {
        return absl::DataLossError("cannot read the " + noun);
      }
      data.resize(file.gcount());
      grpc::ByteBuffer bytes;
      if (absl::Status status = Encode(piece, bytes); !status.ok()) return status;
      sent_all = !file;
      sent_all ? exchange.WriteLast(bytes) : exchange.Write(bytes);
      piece.Clear();
      deadline = connection.Deadline(call);
    }
    if (!exchange.Advance(deadline)) {
      return connection.Translate({grpc::StatusCode::DEADLINE_EXCEEDED, ""}, sent_all);
    }
  }
  if (!exchange.final_status().ok()) return connection.Translate(exchange.final_status(), sent_all);
  grpc::ByteBuffer bytes;
  if (!exchange.Take(bytes)) return absl::InternalError("the daemon did not answer");
  Response response;
  if (absl::Status status = DecodeInto(bytes, response); !status.ok()) return status;
  return response;
}

}  // namespace hullwire::client::internal
