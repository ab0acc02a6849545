#include "server/app/tls_port.h"

#include <grpc/grpc.h>
#include <grpc/grpc_security.h>
#if __has_include(<grpc/credentials.h>)
#include <grpc/credentials.h>
#endif

#include <string>
#include <thread>
#include <type_traits>

namespace hullwire::server {
namespace {

// Only gRPC's C API can ask for certificates. Older releases leave its credentials to the subclass,
// and newer ones own them.
template <class Base>
class CoreCredentials final : public Base {
  static constexpr bool kOwns = std::is_abstract_v<Base>;

 public:
  explicit CoreCredentials(grpc_server_credentials* core)
    requires kOwns
      : core_(core) {}
  explicit CoreCredentials(grpc_server_credentials* core)
    requires(!kOwns)
      : Base(core), core_(core) {}
  ~CoreCredentials() override {
    if constexpr (kOwns) grpc_server_credentials_release(core_);
  }

  // Nothing here sets one.
  void SetAuthMetadataProcessor(
      const std::shared_ptr<grpc::AuthMetadataProcessor>& /*processor*/) override {}

 private:
  int AddPortToServer(const std::string& address, grpc_server* server) override {
    return grpc_server_add_http2_port(server, address.c_str(), core_);
  }

  grpc_server_credentials* core_;
};

grpc_ssl_certificate_config_reload_status Fetch(void* port,
                                                grpc_ssl_server_certificate_config** config) {
  const std::shared_ptr<const Certificates> news = static_cast<TlsPort*>(port)->TakeNews();
  if (news == nullptr) return GRPC_SSL_CERTIFICATE_CONFIG_RELOAD_UNCHANGED;
  const grpc_ssl_pem_key_cert_pair pair{news->key_pem.c_str(), news->chain_pem.c_str()};
  // gRPC insists on roots even where it asks clients for no certificate.
  const std::string& roots = news->client_ca_pem.empty() ? news->chain_pem : news->client_ca_pem;
  *config = grpc_ssl_server_certificate_config_create(roots.c_str(), &pair, 1);
  return GRPC_SSL_CERTIFICATE_CONFIG_RELOAD_NEW;
}

}  // namespace

std::shared_ptr<grpc::ServerCredentials> TlsPort::MakeCredentials() {
  const auto request = access_.certificates()->client_ca_pem.empty()
                           ? GRPC_SSL_DONT_REQUEST_CLIENT_CERTIFICATE
                           : GRPC_SSL_REQUEST_AND_REQUIRE_CLIENT_CERTIFICATE_AND_VERIFY;
  return std::make_shared<CoreCredentials<grpc::ServerCredentials>>(
      grpc_ssl_server_credentials_create_with_options(
          grpc_ssl_server_credentials_create_options_using_config_fetcher(request, Fetch, this)));
}

std::shared_ptr<const Certificates> TlsPort::TakeNews() {
  // gRPC frees the old ones under no lock, so a handshake that has just begun gets time to take
  // its reference.
  constexpr std::chrono::milliseconds kHeadStart{50};
  const std::lock_guard lock(mutex_);
  std::shared_ptr<const Certificates> current = access_.certificates();
  const bool is_news = current->generation != generation_;
  if (is_news) std::this_thread::sleep_until(last_handshake_ + kHeadStart);
  generation_ = current->generation;
  last_handshake_ = std::chrono::steady_clock::now();
  return is_news ? current : nullptr;
}

}  // namespace hullwire::server
