// The functions of values.h, client.h, shapes.h and collision.h.
#include <new>

#include "hullwire/c/internal/reading.h"
#include "hullwire/c/internal/views.h"
#include "hullwire/client/builders.h"

namespace hullwire::c {
namespace {

const client::Client& ClientOf(const hw_client* handle) { return Need(handle, "client").client; }

client::ClientOptions ReadOptions(const hw_client_options* given) {
  client::ClientOptions options;
  if (given == nullptr) return options;
  const hw_client_options known = Sized(given, "options");
  options.address = Text(known.address);
  options.token = Text(known.token);
  const auto read_time = [](double seconds, const char* name, absl::Duration& time) {
    time = Within(seconds, name).timeout.value_or(time);
  };
  read_time(known.timeout, "timeout", options.timeout);
  read_time(known.connect_timeout, "connect_timeout", options.connect_timeout);
  if (known.reconnect_timeout < 0) {
    options.reconnect_timeout = absl::ZeroDuration();
  } else {
    read_time(known.reconnect_timeout, "reconnect_timeout", options.reconnect_timeout);
  }
  const client::TlsOptions tls{Text(known.ca_file), Text(known.certificate_file),
                               Text(known.key_file), Text(known.server_name)};
  if (known.tls || !(tls.ca_file + tls.certificate_file + tls.key_file + tls.server_name).empty()) {
    options.tls = tls;
  }
  return options;
}

}  // namespace

// With C linkage, these are the global functions that the headers declare.
extern "C" {

hw_result* hw_result_new() { return new (std::nothrow) hw_result; }
void hw_result_free(hw_result* result) { delete result; }
const char* hw_result_message(const hw_result* result) {
  return result == nullptr ? "result is null" : result->message.c_str();
}

hw_code hw_connect(const hw_client_options* options, hw_client** client, hw_result* result) {
  return Guard(client, result,
               [&] { return new hw_client{Take(client::Client::Connect(ReadOptions(options)))}; });
}

void hw_client_free(hw_client* client) { delete client; }

hw_code hw_get_server_info(const hw_client* client, double timeout, const hw_server_info** info,
                           hw_result* result) {
  return Guard(info, result, [&] {
    const auto response = Take(ClientOf(client).GetServerInfo(Within(timeout)));
    return Views(*result).Of(response);
  });
}

size_t hw_stream_pending(const hw_stream* stream) {
  if (stream == nullptr) return 0;
  return std::visit([](const auto& typed) { return typed.pending(); }, stream->stream);
}

bool hw_stream_ended(const hw_stream* stream) {
  return stream == nullptr ||
         std::visit([](const auto& typed) { return typed.ended(); }, stream->stream);
}

void hw_stream_free(hw_stream* stream) { delete stream; }

hw_code hw_register_shapes(const hw_client* client, const hw_shape* shapes, size_t count,
                           bool replace_names, double timeout, const hw_shape_list** list,
                           hw_result* result) {
  return Guard(list, result, [&] {
    v1::RegisterShapesRequest request;
    request.set_replace_names(replace_names);
    for (const hw_shape& shape : SizedArray(shapes, count, "shapes")) {
      client::AddEntry(request, Text(shape.name), Read(shape));
    }
    const auto registered = Take(ClientOf(client).RegisterShapes(request, Within(timeout)));
    return Views(*result).Of(registered);
  });
}

hw_code hw_get_shape(const hw_client* client, const char* shape, double timeout,
                     const hw_shape_details** details, hw_result* result) {
  return Guard(details, result, [&] {
    result->shape = Take(ClientOf(client).GetShape(Text(shape), Within(timeout)));
    return Views(*result).Of(result->shape);
  });
}

hw_code hw_list_shapes(const hw_client* client, double timeout, const hw_shape_list** list,
                       hw_result* result) {
  return Guard(list, result, [&] {
    const auto shapes = Take(ClientOf(client).ListShapes(Within(timeout)));
    return Views(*result).Of(shapes);
  });
}

hw_code hw_delete_shapes(const hw_client* client, const char* const* shapes, size_t count,
                         double timeout, hw_result* result) {
  return Guard(result, [&] {
    Check(ClientOf(client).DeleteShapes(Read({shapes, count}, "shapes"), Within(timeout)));
  });
}

hw_code hw_collide(const hw_client* client, const hw_collide_request* request, double timeout,
                   const hw_collide_response** response, hw_result* result) {
  return Guard(response, result, [&] {
    Check(ClientOf(client).Collide(Read(request, result->collide_request), result->collide_response,
                                   Within(timeout)));
    return Views(*result).Of(result->collide_response);
  });
}

hw_code hw_stream_collide(const hw_client* client, hw_stream** stream, hw_result* result) {
  return Guard(stream, result, [&] { return new hw_stream{ClientOf(client).StreamCollide()}; });
}

hw_code hw_send_collide(hw_stream* stream, const hw_collide_request* request, double timeout,
                        hw_result* result) {
  return Guard(result, [&] {
    Check(StreamOf<client::CollideStream>(stream).Send(Read(request, result->collide_request),
                                                       Within(timeout)));
  });
}

hw_code hw_receive_collide(hw_stream* stream, double timeout, const hw_collide_response** response,
                           hw_result* result) {
  return Guard(response, result, [&] {
    Check(
        StreamOf<client::CollideStream>(stream).Receive(result->collide_response, Within(timeout)));
    return Views(*result).Of(result->collide_response);
  });
}

hw_code hw_explain(const hw_client* client, const hw_explain_request* request, double timeout,
                   const hw_explain_response** response, hw_result* result) {
  return Guard(response, result, [&] {
    const hw_explain_request known = Sized(request, "request");
    v1::ExplainRequest message;
    message.set_shape_a(Text(known.shape_a));
    message.set_shape_b(Text(known.shape_b));
    *message.mutable_pose_a() = Read(known.pose_a);
    *message.mutable_pose_b() = Read(known.pose_b);
    result->explanation = Take(ClientOf(client).Explain(message, Within(timeout)));
    return Views(*result).Of(result->explanation);
  });
}

}  // extern "C"

}  // namespace hullwire::c
