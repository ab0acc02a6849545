#include <charconv>
#include <nlohmann/json.hpp>

#include "absl/strings/escaping.h"
#include "clients/cli/files/file_bytes.h"
#include "clients/cli/files/formats/formats.h"
#include "clients/cli/files/formats/glb.h"

namespace hullwire::cli {
namespace {

using Json = nlohmann::json;

constexpr char kDraco[] = "KHR_draco_mesh_compression";

void KeepKeys(Json& object, std::initializer_list<const char*> keys) {
  Json kept = Json::object();
  for (const char* key : keys) {
    if (object.contains(key) && !object[key].is_null()) kept[key] = std::move(object[key]);
  }
  object = std::move(kept);
}

std::string PercentDecoded(std::string_view uri) {
  std::string path;
  for (size_t i = 0; i < uri.size(); ++i) {
    uint8_t byte = uri[i];
    if (uint8_t code = 0;
        byte == '%' && i + 2 < uri.size() &&
        std::from_chars(&uri[i + 1], &uri[i + 2] + 1, code, 16).ptr > &uri[i + 2]) {
      byte = code;
      i += 2;
    }
    path += static_cast<char>(byte);
  }
  return path;
}

absl::StatusOr<std::string> BufferBytes(const std::string& uri,
                                        const std::filesystem::path& folder) {
  if (!uri.starts_with("data:")) {
    // Some writers do not encode the name.
    return FileBytes(folder / (CheckFile(folder / uri).ok() ? uri : PercentDecoded(uri)));
  }
  std::string bytes;
  if (!absl::Base64Unescape(uri.substr(uri.find(',') + 1), &bytes)) {
    return Malformed("is not Base64");
  }
  return bytes;
}

absl::Status LoadBuffers(Json& buffers, std::string_view chunk, const std::filesystem::path& folder,
                         TidyFile& file) {
  for (size_t index = 0; index < buffers.size(); ++index) {
    Json& buffer = buffers.at(index);
    const std::string uri = buffer.value("uri", "");
    const bool is_file = !uri.empty() && !uri.starts_with("data:");
    const std::string place = "buffer " + (is_file ? Quoted(uri) : std::to_string(index));
    auto bytes = uri.empty() ? std::string(index == 0 ? chunk : "") : BufferBytes(uri, folder);
    if (!bytes.ok()) return Within(place, bytes.status());
    const size_t length = buffer.at("byteLength");
    if (bytes->size() < length) {
      return Malformed(place, " is cut short: it needs ", length, " bytes, but has ",
                       bytes->size());
    }
    const std::string name = absl::StrCat("buffer", index, ".bin");
    buffer = {{"uri", name}, {"byteLength", length}};
    file.buffers[name] = *std::move(bytes);
  }
  return absl::OkStatus();
}

// Assimp would take any other type's bytes for floats.
absl::Status KeepPositions(Json& primitive, const Json& accessors) {
  KeepKeys(primitive, {"attributes", "indices", "mode", "extensions"});
  KeepKeys(primitive["attributes"], {"POSITION"});
  KeepKeys(primitive["extensions"], {kDraco});
  const bool compressed = primitive["extensions"].contains(kDraco);
  if (compressed) KeepKeys(primitive["extensions"][kDraco]["attributes"], {"POSITION"});

  constexpr int kFloat = 5126;
  const Json& positions = accessors.at(primitive["attributes"].at("POSITION").get<size_t>());
  if (positions.at("componentType") != kFloat || positions.at("type") != "VEC3") {
    return Malformed("positions are not three floats each; export it without quantization");
  }
  if (!compressed && !positions.contains("bufferView") && !positions.contains("sparse")) {
    return Malformed("positions have no bufferView");
  }
  return absl::OkStatus();
}

absl::Status CheckNodes(Json& nodes) {
  std::vector<bool> has_parent(nodes.size());
  for (Json& node : nodes) {
    KeepKeys(node, {"children", "mesh", "matrix", "translation", "rotation", "scale"});
    // Assimp passes over a transform of the wrong length.
    for (const auto& [key, length] : {std::pair{"matrix", 16U}, std::pair{"translation", 3U},
                                      std::pair{"rotation", 4U}, std::pair{"scale", 3U}}) {
      if (node.contains(key) && node[key].get<std::vector<double>>().size() != length) {
        return Malformed("a node's ", key, " needs ", length, " numbers");
      }
    }
    for (const size_t child : node.value("children", std::vector<size_t>())) {
      if (child >= nodes.size()) return Malformed("node index ", child, " is out of range");
      if (has_parent[child]) return Malformed("node ", child, " has two parents");
      has_parent[child] = true;
    }
  }
  return absl::OkStatus();
}

absl::StatusOr<TidyFile> Tidy(const GltfParts& parts, const std::filesystem::path& folder) {
  Json json = Json::parse(parts.json);
  const std::string version = json.at("asset").at("version");
  if (!version.starts_with("2.")) return Malformed("is glTF ", version, "; only 2 is read");
  for (const std::string& name : json.value("extensionsUsed", std::vector<std::string>())) {
    if (name == "EXT_mesh_gpu_instancing" || name.ends_with("_meshopt_compression")) {
      return Malformed("uses ", name, ", which is not read; export it without");
    }
  }
  if (json["meshes"].empty() || json["scenes"].empty()) return Malformed("holds no geometry");

  TidyFile file{"glTF2", "mesh.gltf", ""};
  absl::Status status = LoadBuffers(json["buffers"], parts.buffer, folder, file);
  status.Update(CheckNodes(json["nodes"]));
  for (Json& mesh : json["meshes"]) {
    KeepKeys(mesh, {"primitives"});
    for (Json& primitive : mesh.at("primitives")) {
      status.Update(KeepPositions(primitive, json.at("accessors")));
    }
  }
  if (!status.ok()) return status;
  KeepKeys(json, {"asset", "extensionsUsed", "scene", "scenes", "nodes", "meshes", "accessors",
                  "bufferViews", "buffers"});
  file.bytes = json.dump();
  return file;
}

// Without the library's "[json.exception.parse_error.101] ".
std::string Cause(const Json::exception& error) {
  const std::string text = error.what();
  return text.substr(text.find(' ') + 1, 200);
}

}  // namespace

absl::StatusOr<TidyFile> TidyGltf(std::string_view bytes, const std::filesystem::path& folder) {
  const auto parts = SplitGltf(bytes);
  if (!parts.ok()) return parts.status();
  try {
    return Tidy(*parts, folder);
  } catch (const Json::parse_error& error) {
    if (error.byte > parts->json.size()) return Malformed("is cut short: its JSON does not end");
    return Malformed("is not JSON: ", Cause(error));
  } catch (const Json::exception& error) {
    return Malformed("is not valid glTF: ", Cause(error));
  }
}

}  // namespace hullwire::cli
