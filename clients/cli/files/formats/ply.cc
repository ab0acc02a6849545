#include "clients/cli/files/formats/binary.h"
#include "clients/cli/files/formats/formats.h"
#include "clients/cli/files/formats/ply_header.h"

namespace hullwire::cli {
namespace {

using Words = std::span<const std::string_view>;

absl::Status CutShort(const PlyElement& element, int64_t rows) {
  return Malformed("is cut short: its header says ", element.rows, " of ", Quoted(element.name),
                   ", but it holds ", rows);
}

absl::Status TooFewCorners(int64_t corners) {
  return Malformed("a face needs 3 corners, not ", corners);
}

absl::Status KeepCorners(Words corners, std::string& kept) {
  if (corners.size() < 3) return TooFewCorners(corners.size());
  absl::StrAppend(&kept, " ", corners.size());
  for (const std::string_view corner : corners) {
    const auto index = ReadInteger(corner);
    if (!index.ok()) return index.status();
    if (*index < 0 || *index > INT32_MAX) {
      return Malformed("vertex index ", *index, " is out of range");
    }
    absl::StrAppend(&kept, " ", *index);
  }
  return absl::OkStatus();
}

absl::Status KeepTextRow(const PlyElement& element, Words words, std::string& kept) {
  for (const PlyProperty& property : element.properties) {
    size_t length = 1;
    if (property.length_type && !words.empty()) {
      const auto written = ReadInteger(words[0]);
      if (!written.ok()) return written.status();
      length = *written;
      words = words.subspan(1);
    }
    if (length > words.size()) return Malformed("too few values for ", Quoted(element.name));
    if (property.is_geometry) {
      absl::Status status = property.length_type ? KeepCorners(words.first(length), kept)
                                                 : AppendFloats(words.first(1), kept);
      if (!status.ok()) return status;
    }
    words = words.subspan(length);
  }
  if (!words.empty()) return Malformed("too many values for ", Quoted(element.name));
  kept += '\n';
  return absl::OkStatus();
}

absl::Status KeepTextRows(const PlyElement& element, Lines& lines, std::string& kept) {
  for (int64_t row = 0; row < element.rows; ++row) {
    if (!lines.Next()) return CutShort(element, row);
    const absl::Status status = KeepTextRow(element, lines.words(), kept);
    if (!status.ok()) return lines.Locate(status);
  }
  return absl::OkStatus();
}

absl::Status KeepBinaryRows(const PlyElement& element, bool big_endian, std::string_view& body,
                            std::string& kept) {
  for (int64_t row = 0; row < element.rows; ++row) {
    for (const PlyProperty& property : element.properties) {
      size_t size = property.type.size;
      if (property.length_type) {
        const size_t prefix = property.length_type->size;
        const uint64_t length = Unsigned(body.substr(0, prefix), big_endian);
        if (prefix > body.size() || length > body.size()) return CutShort(element, row);
        if (property.is_geometry && length < 3) {
          return Within(absl::StrCat("face ", row), TooFewCorners(length));
        }
        size = prefix + length * size;
      }
      if (size > body.size()) return CutShort(element, row);
      if (property.is_geometry) kept += body.substr(0, size);
      body.remove_prefix(size);
    }
  }
  return absl::OkStatus();
}

// Text is rewritten as floats and ints, whatever types it had.
std::string Declaration(const PlyElement& element, bool is_text) {
  std::string text = absl::StrCat("element ", element.name, " ", element.rows, "\n");
  for (const PlyProperty& property : element.properties) {
    if (!property.is_geometry) continue;
    text += "property ";
    if (is_text) {
      text += property.length_type ? "list uint int" : "float";
    } else {
      if (property.length_type) text.append("list ").append(property.length_type->name) += ' ';
      text += property.type.name;
    }
    text += " " + property.name + "\n";
  }
  return text;
}

}  // namespace

absl::StatusOr<TidyFile> TidyPly(std::string_view bytes, const std::filesystem::path& /*folder*/) {
  const auto text = AsText(bytes);
  if (!text.ok()) return text.status();
  Lines lines(*text);
  const auto header = ReadPlyHeader(lines);
  if (!header.ok()) return header.status();
  const bool is_text = header->format == "ascii";
  const bool big_endian = header->format == "binary_big_endian";

  struct Kept {
    std::string declaration;
    std::string rows;
  };
  Kept vertices;
  Kept faces;
  std::string_view body = lines.rest();
  for (const PlyElement& element : header->elements) {
    if (element.rows == 0) continue;
    Kept unused;
    Kept& kept = element.name == "vertex" ? vertices : element.name == "face" ? faces : unused;
    kept.declaration = Declaration(element, is_text);
    absl::Status status = is_text ? KeepTextRows(element, lines, kept.rows)
                                  : KeepBinaryRows(element, big_endian, body, kept.rows);
    if (!status.ok()) return status;
  }
  if (!IsPadding(body) && (!is_text || lines.Next())) {
    return Malformed("holds more than its header says");
  }
  // Assimp drops the first byte of binary data if it is a line feed, unless CRLF comes before.
  return TidyFile{"Stanford", "mesh.ply",
                  absl::StrCat("ply\nformat ", header->format, " 1.0\n", vertices.declaration,
                               faces.declaration, is_text ? "end_header\n" : "end_header\r\n",
                               vertices.rows, faces.rows)};
}

}  // namespace hullwire::cli
