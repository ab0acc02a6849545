#include "server/store/sha256.h"

#include <openssl/evp.h>
#include <openssl/sha.h>

#include <new>

namespace hullwire::server {
namespace {

// OpenSSL fails only where it cannot allocate. Carrying on would give every shape the same id.
void Require(bool succeeded) {
  if (!succeeded) throw std::bad_alloc();
}

}  // namespace

Sha256::Sha256() : context_(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
  Require(context_ && EVP_DigestInit_ex(context_.get(), EVP_sha256(), nullptr) == 1);
}

void Sha256::Add(absl::string_view bytes) {
  Require(EVP_DigestUpdate(context_.get(), bytes.data(), bytes.size()) == 1);
}

std::string Sha256::Finish() {
  std::string digest(SHA256_DIGEST_LENGTH, '\0');
  auto* const out = reinterpret_cast<unsigned char*>(digest.data());
  Require(EVP_DigestFinal_ex(context_.get(), out, nullptr) == 1);
  return digest;
}

}  // namespace hullwire::server
