#include <array>

#include "clients/cli/files/formats/binary.h"
#include "clients/cli/files/formats/formats.h"
#include "clients/cli/files/formats/words.h"

namespace hullwire::cli {
namespace {

constexpr size_t kTitleSize = 80;
constexpr size_t kHeaderSize = kTitleSize + 4;
constexpr size_t kTriangleSize = 50;

TidyFile Stl(std::string bytes) { return {"Stereolithography", "mesh.stl", std::move(bytes)}; }

// A binary file's title may start with "solid" too, but its count, like no text, holds a NUL.
bool IsBinary(std::string_view bytes) {
  const auto text = AsText(bytes);
  const bool has_nul = bytes.substr(0, kHeaderSize).find('\0') != std::string_view::npos;
  if (bytes.size() < kHeaderSize) return has_nul && text.ok();
  const uint64_t count = Unsigned(bytes.substr(kTitleSize, 4));
  return bytes.size() == kHeaderSize + count * kTriangleSize || (has_nul && text.ok());
}

absl::StatusOr<TidyFile> TidyBinary(std::string_view bytes) {
  if (bytes.size() < kHeaderSize) return Malformed("is cut short within its 84-byte header");
  const uint64_t count = Unsigned(bytes.substr(kTitleSize, 4));
  const uint64_t size = kHeaderSize + count * kTriangleSize;
  const uint64_t room = (bytes.size() - kHeaderSize) / kTriangleSize;
  if (size > bytes.size()) {
    return Malformed("is cut short, or is not STL: its header says ", count,
                     " triangles, but it holds ", room);
  }
  if (room > count && !IsPadding(bytes.substr(size))) {
    return Malformed("its header says ", count, " triangles, but it holds ", room);
  }
  if (count == 0) return Malformed("holds no geometry");
  // Assimp takes some titles for byte order marks.
  return Stl(std::string(kTitleSize, ' ').append(bytes.substr(kTitleSize, size - kTitleSize)));
}

// Follows the lines of a text file, which holds any number of solids.
class Grammar {
 public:
  absl::Status Take(std::span<const std::string_view> words) {
    const std::string_view word = words[0];
    if (!in_solid_) {
      if (!IsKeyword(word.substr(0, 5), "solid")) return Unexpected(word, "\"solid\"");
      in_solid_ = true;
      return absl::OkStatus();
    }
    const bool is_end = IsKeyword(word, "end") && words.size() > 1;
    const std::string keyword = std::string(word).append(is_end ? words[1] : "");
    if (step_ == 0 && IsKeyword(std::string_view(keyword).substr(0, 8), "endsolid")) {
      in_solid_ = false;
      return absl::OkStatus();
    }
    const std::string_view expected = kFacet[step_];
    if (!IsKeyword(keyword, expected)) return Unexpected(word, Quoted(expected));
    step_ = (step_ + 1) % kFacet.size();
    // Normals are not needed, and are often NaN.
    if (expected == "facet") facets_ += "facet normal 0 0 0\n";
    if (expected != "vertex") return absl::OkStatus();
    if (words.size() != 4) return Malformed("a vertex needs 3 numbers, not ", words.size() - 1);
    facets_ += "vertex";
    absl::Status status = AppendFloats(words.subspan(1), facets_);
    facets_ += '\n';
    return status;
  }

  absl::StatusOr<TidyFile> Finish() const {
    if (in_solid_) return Malformed("is cut short: \"endsolid\" is missing");
    if (facets_.empty()) return Malformed("holds no geometry");
    return Stl("solid mesh\n" + facets_ + "endsolid mesh\n");
  }

 private:
  static constexpr std::array<std::string_view, 7> kFacet = {
      "facet", "outer", "vertex", "vertex", "vertex", "endloop", "endfacet"};

  static absl::Status Unexpected(std::string_view word, const std::string& expected) {
    return Malformed("expected ", expected, ", not ", Quoted(word));
  }

  bool in_solid_ = false;
  size_t step_ = 0;
  std::string facets_;
};

}  // namespace

absl::StatusOr<TidyFile> TidyStl(std::string_view bytes, const std::filesystem::path& /*folder*/) {
  if (IsBinary(bytes)) return TidyBinary(bytes);
  const auto text = AsText(bytes);
  if (!text.ok()) return text.status();
  Grammar grammar;
  for (Lines lines(*text); lines.Next();) {
    if (absl::Status status = grammar.Take(lines.words()); !status.ok())
      return lines.Locate(status);
  }
  return grammar.Finish();
}

}  // namespace hullwire::cli
