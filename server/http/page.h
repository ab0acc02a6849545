// The inspector's files, which are part of the program.
#pragma once

#include <optional>
#include <span>

#include "absl/strings/string_view.h"
#include "server/http/exchange.h"

namespace hullwire::server {

struct PageFile {
  absl::string_view path;
  absl::string_view digest;
  absl::string_view bytes;
};

// embed_page.cmake writes this.
std::span<const PageFile> PageFiles();

// Absent if the path is no file's.
std::optional<HttpResponse> ServePage(const HttpRequest& request);

}  // namespace hullwire::server
