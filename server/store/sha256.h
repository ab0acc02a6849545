#pragma once

#include <memory>
#include <string>

#include "absl/strings/string_view.h"

struct evp_md_ctx_st;

namespace hullwire::server {

class Sha256 {
 public:
  Sha256();

  void Add(absl::string_view bytes);
  // 32 bytes. It ends the hash.
  std::string Finish();

 private:
  std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> context_;
};

}  // namespace hullwire::server
