#include "clients/cli/files/formats/ply_header.h"

#include <algorithm>
#include <array>

#include "absl/strings/ascii.h"
#include "clients/cli/files/malformed.h"

namespace hullwire::cli {
namespace {

using Words = std::span<const std::string_view>;

constexpr auto kTypes = std::to_array<PlyType>({{"char", "int8", 1},
                                                {"uchar", "uint8", 1},
                                                {"short", "int16", 2},
                                                {"ushort", "uint16", 2},
                                                {"int", "int32", 4},
                                                {"uint", "uint32", 4},
                                                {"float", "float32", 4},
                                                {"double", "float64", 8}});

std::string Lower(std::string_view word) { return absl::AsciiStrToLower(std::string(word)); }

absl::StatusOr<PlyType> ReadType(std::string_view word) {
  for (const PlyType& type : kTypes) {
    if (IsKeyword(word, type.name) || IsKeyword(word, type.alias)) return type;
  }
  return Malformed(Quoted(word), " is not a PLY type");
}

absl::Status AddProperty(Words words, PlyElement& element) {
  const bool is_list = words.size() == 5 && IsKeyword(words[1], "list");
  if (!is_list && words.size() != 3) return Malformed("a property needs a type and a name");
  const auto type = ReadType(words.end()[-2]);
  if (!type.ok()) return type.status();
  PlyProperty property{Lower(words.back()), *type, std::nullopt};
  if (is_list) {
    const auto length_type = ReadType(words[2]);
    if (!length_type.ok()) return length_type.status();
    property.length_type = *length_type;
  }
  if (property.name == "vertex_index") property.name = "vertex_indices";
  const std::string& name = property.name;
  property.is_geometry =
      is_list ? element.name == "face" && name == "vertex_indices"
              : element.name == "vertex" && (name == "x" || name == "y" || name == "z");
  element.properties.push_back(property);
  return absl::OkStatus();
}

absl::Status AddLine(Words words, PlyHeader& header) {
  const auto is = [&](std::string_view keyword) { return IsKeyword(words[0], keyword); };
  if (is("format") && words.size() > 1) {
    header.format = Lower(words[1]);
  } else if (is("element")) {
    const auto rows = ReadInteger(words.back());
    if (words.size() != 3 || !rows.ok() || *rows < 0) {
      return Malformed("an element needs a name and a count");
    }
    header.elements.push_back({Lower(words[1]), *rows, {}});
  } else if (is("property")) {
    if (header.elements.empty()) return Malformed("a property comes before any element");
    return AddProperty(words, header.elements.back());
  }
  // Anything else is a comment; some writers leave the word out.
  return absl::OkStatus();
}

absl::Status Check(const PlyHeader& header) {
  if (header.format != "ascii" && header.format != "binary_little_endian" &&
      header.format != "binary_big_endian") {
    return Malformed("the format ", Quoted(header.format), " is not one of PLY's");
  }
  bool has_vertices = false;
  for (const PlyElement& element : header.elements) {
    if (element.rows == 0) continue;
    const auto wanted = std::ranges::count(element.properties, true, &PlyProperty::is_geometry);
    if (element.properties.empty()) return Malformed(Quoted(element.name), " has no properties");
    if (element.name == "tristrips") {
      return Malformed("triangle strips are not read; export them as faces");
    }
    if (element.name != "vertex" && element.name != "face") continue;
    if (std::ranges::count(header.elements, element.name, &PlyElement::name) > 1) {
      return Malformed("has two elements named ", element.name);
    }
    if (element.name == "vertex" && wanted != 3) return Malformed("vertices need x, y and z");
    if (element.name == "face" && wanted != 1) return Malformed("faces need vertex_indices");
    has_vertices |= element.name == "vertex";
  }
  return has_vertices ? absl::OkStatus() : Malformed("holds no geometry");
}

}  // namespace

absl::StatusOr<PlyHeader> ReadPlyHeader(Lines& lines) {
  if (!lines.Next() || !IsKeyword(lines.words()[0], "ply")) {
    return Malformed("does not start with \"ply\"");
  }
  PlyHeader header;
  while (lines.Next()) {
    if (IsKeyword(lines.words()[0], "end_header")) {
      if (absl::Status status = Check(header); !status.ok()) return status;
      return header;
    }
    const absl::Status status = AddLine(lines.words(), header);
    if (!status.ok()) return lines.Locate(status);
  }
  return Malformed("is cut short: \"end_header\" is missing");
}

}  // namespace hullwire::cli
