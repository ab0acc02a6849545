// gRPC's built-in reflection would answer without a token, and outside the limits and the drain.
#include "server/services/reflection_service.h"

#include <google/protobuf/descriptor.pb.h>

#include <algorithm>
#include <string>
#include <utility>

#include "grpc/reflection/v1/reflection.pb.h"
#include "grpc/reflection/v1alpha/reflection.pb.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

using google::protobuf::DescriptorPool;
using google::protobuf::FileDescriptor;
using google::protobuf::ServiceDescriptor;
using Request = grpc::reflection::v1::ServerReflectionRequest;
using Response = grpc::reflection::v1::ServerReflectionResponse;

void SetError(const absl::Status& failure, Response& response) {
  response.mutable_error_response()->set_error_code(failure.raw_code());
  response.mutable_error_response()->set_error_message(std::string(failure.message()));
}

void SetUnknown(const std::string& name, Response& response) {
  SetError(absl::NotFoundError(Quoted(name) + " is unknown"), response);
}

// The file, and then all that it imports.
void SetFiles(const std::string& asked, const FileDescriptor* first, Response& response) {
  if (first == nullptr) return SetUnknown(asked, response);
  std::vector<const FileDescriptor*> files = {first};
  for (size_t next = 0; next < files.size(); ++next) {
    const FileDescriptor& file = *files[next];
    google::protobuf::FileDescriptorProto described;
    file.CopyTo(&described);
    response.mutable_file_descriptor_response()->add_file_descriptor_proto(
        described.SerializeAsString());
    for (int i = 0; i < file.dependency_count(); ++i) {
      if (std::ranges::count(files, file.dependency(i)) == 0) files.push_back(file.dependency(i));
    }
  }
}

class ReflectionService final : public Service {
 public:
  ReflectionService(const ServiceDescriptor& descriptor, ServiceEnvironment environment,
                    std::vector<std::string> services)
      : Service(descriptor, environment), services_(std::move(services)) {
    const Answer answer = Typed(&ReflectionService::Reflect);
    AddQueued(kMethod, CallKind::kStream, [answer](Call& call) {
      return Session{[answer, &call](const grpc::Slice& request) { return answer(request, call); },
                     [](absl::string_view /*request*/, const absl::Status& failure) {
                       Response response;
                       SetError(failure, response);
                       return Serialize(response);
                     }};
    });
  }

 private:
  static constexpr const char* kMethod = "ServerReflectionInfo";

  absl::Status Reflect(const Request& request, Call& /*call*/, Response& response) {
    const DescriptorPool& pool = *DescriptorPool::generated_pool();
    response.set_valid_host(request.host());
    *response.mutable_original_request() = request;
    switch (request.message_request_case()) {
      case Request::kListServices:
        for (const std::string& service : services_) {
          response.mutable_list_services_response()->add_service()->set_name(service);
        }
        break;
      case Request::kFileByFilename:
        SetFiles(request.file_by_filename(), pool.FindFileByName(request.file_by_filename()),
                 response);
        break;
      case Request::kFileContainingSymbol:
        SetFiles(request.file_containing_symbol(),
                 pool.FindFileContainingSymbol(request.file_containing_symbol()), response);
        break;
      // No message here has extensions.
      case Request::kFileContainingExtension:
        SetError(absl::NotFoundError("there is no such extension"), response);
        break;
      case Request::kAllExtensionNumbersOfType:
        if (const std::string& type = request.all_extension_numbers_of_type();
            pool.FindMessageTypeByName(type) == nullptr) {
          SetUnknown(type, response);
        } else {
          response.mutable_all_extension_numbers_response()->set_base_type_name(type);
        }
        break;
      case Request::MESSAGE_REQUEST_NOT_SET:
        return absl::InvalidArgumentError("message_request is not set");
    }
    return absl::OkStatus();
  }

  std::vector<std::string> services_;
};

}  // namespace

void AddReflectionServices(ServiceEnvironment environment,
                           std::vector<std::unique_ptr<Service>>& services) {
  const std::vector<const ServiceDescriptor*> versions = {
      Request::descriptor()->file()->service(0),
      grpc::reflection::v1alpha::Anchor::descriptor()->file()->service(0)};
  std::vector<std::string> names;
  names.reserve(services.size() + versions.size());
  for (const std::unique_ptr<Service>& service : services) names.push_back(service->name());
  for (const ServiceDescriptor* version : versions) names.emplace_back(version->full_name());
  for (const ServiceDescriptor* version : versions) {
    services.push_back(std::make_unique<ReflectionService>(*version, environment, names));
  }
}

}  // namespace hullwire::server
