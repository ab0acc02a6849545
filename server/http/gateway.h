#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "server/config/limits.h"
#include "server/http/exchange.h"

namespace google::protobuf {
class MethodDescriptor;
}
namespace grpc {
class Channel;
}

namespace hullwire::server {

// The RPCs over HTTP, in the Connect protocol's form. It knows them by their descriptors alone, and
// calls the gRPC server as any client would. Any thread may call it.
class Gateway {
 public:
  // `services` are full names.
  Gateway(std::shared_ptr<grpc::Channel> channel, std::span<const std::string> services,
          const Limits& limits);

  bool Has(const std::string& path) const { return methods_.contains(path); }

  // These two take a request for a path that it has. This is whatever the head alone shows wrong.
  std::optional<HttpResponse> Refusal(const HttpRequest& request) const;
  HttpResponse Call(const HttpRequest& request, std::string body) const;

 private:
  std::shared_ptr<grpc::Channel> channel_;
  const Limits& limits_;
  std::map<std::string, const google::protobuf::MethodDescriptor*> methods_;
};

}  // namespace hullwire::server
