#include <algorithm>
#include <array>

#include "clients/cli/files/formats/formats.h"
#include "clients/cli/files/formats/words.h"

namespace hullwire::cli {
namespace {

using Words = std::span<const std::string_view>;

// Statements that add no surface: looks, groups and free-form curves.
constexpr auto kPassedOver = std::to_array<std::string_view>(
    {"vt",     "vn",   "vp",     "vc",     "g",     "o",        "s",     "mg",       "usemtl",
     "mtllib", "lod",  "usemap", "maplib", "bevel", "ctech",    "stech", "c_interp", "d_interp",
     "cstype", "deg",  "bmat",   "step",   "curv",  "curv2",    "parm",  "end",      "shadow_obj",
     "trim",   "hole", "scrv",   "sp",     "con",   "trace_obj"});

// One statement's words, less its comment. A backslash continues it on the next line.
bool NextStatement(Lines& lines, std::vector<std::string_view>& words) {
  words.clear();
  bool continued = false;
  while ((words.empty() || continued) && lines.Next()) {
    bool commented = false;
    for (const std::string_view word : lines.words()) {
      const size_t comment = word.find('#');
      if (comment != 0) words.push_back(word.substr(0, comment));
      commented = comment != std::string_view::npos;
      if (commented) break;
    }
    continued = !commented && words.back().ends_with('\\');
    if (!continued) continue;
    words.back().remove_suffix(1);
    if (words.back().empty()) words.pop_back();
  }
  return !words.empty();
}

// Whether the last of a face's corners, such as 7/2/5, lacks parts that the one before it has.
bool EndsWithinCorner(Words corners) {
  return corners.back().ends_with('/') ||
         std::ranges::count(corners.back(), '/') < std::ranges::count(corners.end()[-2], '/');
}

class Statements {
 public:
  absl::Status Take(Words words, bool unterminated) {
    const auto is = [&](std::string_view keyword) { return IsKeyword(words[0], keyword); };
    if (is("v")) return AddVertex(words.subspan(1));
    if (is("f") || is("fo")) return AddFace(words.subspan(1), unterminated);
    if (is("l") || is("p")) {
      for (const std::string_view corner : words.subspan(1)) {
        if (const auto index = Use(corner); !index.ok()) return index.status();
      }
      return absl::OkStatus();
    }
    if (is("surf")) return Malformed("free-form surfaces are not read; export them as polygons");
    if (std::ranges::any_of(kPassedOver, is)) return absl::OkStatus();
    return Malformed(Quoted(words[0]), " is not an OBJ statement");
  }

  // The format marks no end, so spare vertices are the only sign that faces are missing.
  absl::StatusOr<TidyFile> Finish(bool unterminated) {
    if (highest_used_ > vertex_count_) {
      return Malformed("vertex index ", highest_used_, " is out of range; there are ",
                       vertex_count_, " vertices");
    }
    if (vertex_count_ == 0) return Malformed("holds no geometry");
    // Assimp refuses a file of under 16 bytes.
    TidyFile file{"Wavefront", "mesh.obj", "# positions and faces\n" + vertices_ + faces_};
    if (faces_.empty() || highest_used_ == vertex_count_) return file;
    const std::string spare =
        absl::StrCat("no face uses any vertex after number ", highest_used_, " of ", vertex_count_);
    if (unterminated) {
      return Malformed("seems cut short: it stops within a line, and ", spare,
                       "; if it is whole, end it with a newline");
    }
    file.warning = spare + "; is the file cut short?";
    return file;
  }

 private:
  // A weight or a colour may follow x y z.
  absl::Status AddVertex(Words numbers) {
    if (numbers.size() < 3) return Malformed("a vertex needs 3 numbers, not ", numbers.size());
    std::string unused;
    if (absl::Status status = AppendFloats(numbers.subspan(3), unused); !status.ok()) return status;
    ++vertex_count_;
    vertices_ += 'v';
    absl::Status status = AppendFloats(numbers.first(3), vertices_);
    vertices_ += '\n';
    return status;
  }

  absl::Status AddFace(Words corners, bool unterminated) {
    if (corners.size() < 3) return Malformed("a face needs 3 corners, not ", corners.size());
    if (unterminated && EndsWithinCorner(corners)) {
      return Malformed("the corner ", Quoted(corners.back()), " is incomplete");
    }
    faces_ += 'f';
    for (const std::string_view corner : corners) {
      const auto index = Use(corner);
      if (!index.ok()) return index.status();
      absl::StrAppend(&faces_, " ", *index);
    }
    faces_ += '\n';
    return absl::OkStatus();
  }

  // The corner's vertex, counted from 1. A negative index counts back from the latest vertex.
  absl::StatusOr<int64_t> Use(std::string_view corner) {
    const auto written = ReadInteger(corner.substr(0, corner.find('/')));
    if (!written.ok()) return written.status();
    const int64_t index = *written < 0 ? vertex_count_ + 1 + *written : *written;
    if (index < 1) {
      return Malformed("vertex index ", *written, " is out of range; the first vertex is 1");
    }
    highest_used_ = std::max(highest_used_, index);
    return index;
  }

  std::string vertices_;
  std::string faces_;
  int64_t vertex_count_ = 0;
  int64_t highest_used_ = 0;
};

}  // namespace

absl::StatusOr<TidyFile> TidyObj(std::string_view bytes, const std::filesystem::path& /*folder*/) {
  const auto text = AsText(bytes);
  if (!text.ok()) return text.status();
  Lines lines(*text);
  Statements statements;
  for (std::vector<std::string_view> words; NextStatement(lines, words);) {
    const absl::Status status = statements.Take(words, lines.unterminated());
    if (!status.ok()) return lines.Locate(status);
  }
  return statements.Finish(lines.unterminated());
}

}  // namespace hullwire::cli
