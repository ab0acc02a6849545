#include "clients/cli/files/formats/collada_mesh.h"

#include <algorithm>
#include <array>

namespace hullwire::cli {
namespace {

using Corners = std::span<const int64_t>;

struct Polygons {
  void Add(Corners corners) {
    ++count;
    absl::StrAppend(&sizes, " ", corners.size());
    for (const int64_t corner : corners) absl::StrAppend(&indices, " ", corner);
  }

  size_t count = 0;
  std::string sizes;
  std::string indices;
};

// Removes every other source. Returns how many positions there are.
absl::StatusOr<int64_t> KeepPositions(Element* mesh, Element* vertices) {
  std::string_view url;
  for (Element* input : Children(vertices, "input")) {
    if (Attribute(input, "semantic") == "POSITION") {
      url = Attribute(input, "source");
    } else {
      Delete(input);
    }
  }
  for (Element* source : Children(mesh, "source")) {
    if (url != std::string("#").append(Attribute(source, "id"))) Delete(source);
  }
  tinyxml2::XMLHandle source(mesh->FirstChildElement("source"));
  Element* array = source.FirstChildElement("float_array").ToElement();
  const Element* accessor =
      source.FirstChildElement("technique_common").FirstChildElement("accessor").ToElement();
  if (array == nullptr || accessor == nullptr) return At(mesh, Malformed("has no positions"));

  const uint64_t floats = array->UnsignedAttribute("count");
  if (absl::Status status = TidyFloats(array, floats); !status.ok()) return status;
  const uint64_t count = accessor->UnsignedAttribute("count");
  const uint64_t stride = accessor->UnsignedAttribute("stride", 1);
  if (count > 0 && accessor->UnsignedAttribute("offset") + count * stride > floats) {
    return At(accessor, Malformed("reaches past the ", floats, " numbers of its array"));
  }
  if (count > 0 && stride < 3) return At(accessor, Malformed("a position needs 3 numbers"));
  return count;
}

// The vertex indices of a <p>, which interleaves them with those of normals and the like.
absl::StatusOr<std::vector<int64_t>> ReadCorners(Element* primitive, const Element* list,
                                                 int64_t vertex_count) {
  size_t stride = 1;
  size_t vertex_offset = 0;
  for (const Element* input : Children(primitive, "input")) {
    const size_t offset = input->UnsignedAttribute("offset");
    stride = std::max(stride, offset + 1);
    if (Attribute(input, "semantic") == "VERTEX") vertex_offset = offset;
  }
  const std::vector<std::string_view> words = WordsOf(list);
  if (words.size() % stride != 0) return Malformed("ends with part of a corner");
  std::vector<int64_t> corners;
  for (size_t word = vertex_offset; word < words.size(); word += stride) {
    const auto index = ReadInteger(words[word]);
    if (!index.ok()) return index.status();
    if (*index < 0 || *index >= vertex_count) {
      return Malformed("vertex index ", *index, " is out of range; there are ", vertex_count,
                       " vertices");
    }
    corners.push_back(*index);
  }
  return corners;
}

absl::Status AddPolylist(const Element* primitive, Corners corners, Polygons& polygons) {
  for (const std::string_view word : WordsOf(primitive->FirstChildElement("vcount"))) {
    const auto size = ReadInteger(word);
    if (!size.ok()) return size.status();
    if (*size < 1 || *size > std::ssize(corners)) {
      return Malformed("has fewer corners than <vcount> says");
    }
    polygons.Add(corners.first(*size));
    corners = corners.subspan(*size);
  }
  return corners.empty() ? absl::OkStatus() : Malformed("has more corners than <vcount> says");
}

absl::Status AddFaces(const Element* primitive, Corners corners, Polygons& polygons) {
  const std::string_view kind = primitive->Name();
  if (kind == "polylist") return AddPolylist(primitive, corners, polygons);
  if (kind == "polygons") {
    if (corners.size() < 3) return Malformed("a face needs 3 corners, not ", corners.size());
    polygons.Add(corners);
  } else if (kind == "triangles") {
    if (corners.size() % 3 != 0) return Malformed("ends with part of a triangle");
    for (size_t i = 0; i < corners.size(); i += 3) polygons.Add(corners.subspan(i, 3));
  } else {
    for (size_t i = 2; i < corners.size(); ++i) {
      std::array triangle{corners[kind == "trifans" ? 0 : i - 2], corners[i - 1], corners[i]};
      if (kind == "tristrips" && i % 2 == 1) std::swap(triangle[0], triangle[1]);
      polygons.Add(triangle);
    }
  }
  return absl::OkStatus();
}

absl::Status AddPrimitive(Element* primitive, int64_t vertex_count, Polygons& polygons) {
  if (primitive->FirstChildElement("ph") != nullptr) {
    return At(primitive, Malformed("polygons with holes are not read; export them as triangles"));
  }
  const size_t before = polygons.count;
  for (const Element* list : Children(primitive, "p")) {
    const auto corners = ReadCorners(primitive, list, vertex_count);
    const absl::Status status =
        corners.ok() ? AddFaces(primitive, *corners, polygons) : corners.status();
    if (!status.ok()) return At(list, status);
  }
  // Writers differ on whether a strip's count is of strips or triangles; it is never more.
  const size_t stated = primitive->UnsignedAttribute("count");
  if (polygons.count - before < stated) {
    return At(primitive, Malformed("says ", stated, " faces, but holds ", polygons.count - before));
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status TidyColladaMesh(Element* mesh) {
  Element* vertices = mesh->FirstChildElement("vertices");
  const auto vertex_count = KeepPositions(mesh, vertices);
  if (!vertex_count.ok()) return vertex_count.status();
  Polygons polygons;
  for (Element* child : Children(mesh)) {
    const std::string_view kind = child->Name();
    if (kind == "source" || kind == "vertices") continue;
    if (kind.starts_with("tri") || kind.starts_with("poly")) {
      if (absl::Status status = AddPrimitive(child, *vertex_count, polygons); !status.ok()) {
        return status;
      }
    }
    Delete(child);
  }
  // With no faces it is a cloud, which Assimp reads only as faces of one corner.
  if (polygons.count == 0) {
    for (int64_t vertex = 0; vertex < *vertex_count; ++vertex) polygons.Add({&vertex, 1});
  }
  Element* list = mesh->InsertNewChildElement("polylist");
  list->SetAttribute("count", uint64_t{polygons.count});
  Element* input = list->InsertNewChildElement("input");
  input->SetAttribute("semantic", "VERTEX");
  input->SetAttribute("source", std::string("#").append(Attribute(vertices, "id")).c_str());
  input->SetAttribute("offset", 0);
  SetText(list->InsertNewChildElement("vcount"), polygons.sizes);
  SetText(list->InsertNewChildElement("p"), polygons.indices);
  return absl::OkStatus();
}

}  // namespace hullwire::cli
