#include "server/http/page.h"

#include <algorithm>
#include <array>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "server/http/errors.h"

namespace hullwire::server {
namespace {

const char* ContentType(absl::string_view path) {
  constexpr auto kTypes = std::to_array<std::pair<const char*, const char*>>({
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".txt", "text/plain; charset=utf-8"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
  });
  for (const auto& [ending, type] : kTypes) {
    if (absl::EndsWith(path, ending)) return type;
  }
  return "application/octet-stream";
}

class FileBody final : public BodySource {
 public:
  explicit FileBody(absl::string_view bytes) : bytes_(bytes) {}
  absl::StatusOr<absl::string_view> Next() override { return std::exchange(bytes_, {}); }

 private:
  absl::string_view bytes_;
};

}  // namespace

std::optional<HttpResponse> ServePage(const HttpRequest& request) {
  const absl::string_view path = request.path;
  const std::span<const PageFile> files = PageFiles();
  const auto file = std::ranges::find(files, path == "/" ? "/index.html" : path, &PageFile::path);
  if (file == files.end()) return std::nullopt;
  if (request.method != "GET" && request.method != "HEAD") return WrongMethod(request, "GET, HEAD");

  // A browser asks each time, so it never runs an older release's script.
  const std::string tag = absl::StrCat("\"", file->digest, "\"");
  const bool is_cached = absl::StrContains(request.header("if-none-match").value_or(""), tag);
  return HttpResponse{
      is_cached ? 304U : 200U,
      {{"Content-Type", ContentType(file->path)}, {"ETag", tag}, {"Cache-Control", "no-cache"}},
      "",
      std::make_unique<FileBody>(file->bytes),
      file->bytes.size()};
}

}  // namespace hullwire::server
