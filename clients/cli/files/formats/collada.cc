#include <algorithm>
#include <set>

#include "clients/cli/files/formats/collada_mesh.h"
#include "clients/cli/files/formats/formats.h"

namespace hullwire::cli {
namespace {

// Instances of instances multiply, and Assimp builds every one.
constexpr size_t kMostNodes = 1'000'000;
constexpr int kDeepestNode = 1000;

// Checks and tidies what the scene reaches, and removes the rest.
class Scene {
 public:
  explicit Scene(Element* root) : root_(root) { Index(root); }

  absl::Status Tidy() {
    const auto instances = Children(root_->FirstChildElement("scene"), "instance_visual_scene");
    if (instances.empty()) return Malformed("holds no geometry: it has no <scene>");
    const auto scene = Resolve(instances[0], "url", "visual_scene");
    if (!scene.ok()) return scene.status();
    if (absl::Status status = Visit(*scene, 0); !status.ok()) return status;

    for (Element* child : Children(root_)) {
      const std::string_view name = child->Name();
      if (name == "library_geometries") {
        for (Element* geometry : Children(child)) {
          if (!tidied_.contains(geometry)) Delete(geometry);
        }
      } else if (name != "asset" && name != "library_nodes" && name != "library_visual_scenes") {
        if (name != "scene") Delete(child);
      }
    }
    // Assimp needs the scene after the libraries.
    root_->InsertEndChild(root_->FirstChildElement("scene"));
    return absl::OkStatus();
  }

 private:
  // Exporters give one id to things of different kinds.
  void Index(Element* element) {
    by_id_.emplace(std::string(element->Name()).append("#").append(Attribute(element, "id")),
                   element);
    for (Element* child : Children(element)) Index(child);
  }

  absl::StatusOr<Element*> Resolve(const Element* from, const char* attribute,
                                   const std::string& kind) const {
    const std::string_view url = Attribute(from, attribute);
    const auto found = by_id_.find(kind + std::string(url));
    if (url.size() > 1 && found != by_id_.end()) return found->second;
    return At(from, Malformed(Quoted(url), " is no ", kind, " of this file"));
  }

  absl::Status Visit(Element* node, int depth) {
    if (depth > kDeepestNode) return At(node, Malformed("holds an instance of itself"));
    if (++nodes_ > kMostNodes) return absl::ResourceExhaustedError("has over a million nodes");
    if (tidied_.insert(node).second) {
      for (Element* child : Children(node)) {
        if (absl::Status status = TidyPart(child); !status.ok()) return status;
      }
    }
    for (Element* child : Children(node)) {
      const std::string_view name = child->Name();
      if (name != "node" && name != "instance_node") continue;
      const auto next = name == "node" ? child : Resolve(child, "url", "node");
      if (!next.ok()) return next.status();
      if (absl::Status status = Visit(*next, depth + 1); !status.ok()) return status;
    }
    return absl::OkStatus();
  }

  absl::Status TidyPart(Element* part) {
    const std::string_view name = part->Name();
    if (name == "translate" || name == "scale") return TidyFloats(part, 3);
    if (name == "rotate") return TidyFloats(part, 4);
    if (name == "lookat") return TidyFloats(part, 9);
    if (name == "matrix") return TidyFloats(part, 16);
    if (name == "skew") return At(part, Malformed("is not read; export transforms as matrices"));
    if (name == "instance_geometry") return TidyGeometry(part);
    if (name == "instance_controller") return ReplaceByRestPose(part);
    return absl::OkStatus();
  }

  absl::Status TidyGeometry(Element* instance) {
    const auto geometry = Resolve(instance, "url", "geometry");
    if (!geometry.ok()) return geometry.status();
    // Assimp mixes up faces where instances bind different materials.
    for (Element* binding : Children(instance, "bind_material")) Delete(binding);
    if (!tidied_.insert(*geometry).second) return absl::OkStatus();
    if (Element* mesh = (*geometry)->FirstChildElement("mesh")) return TidyColladaMesh(mesh);
    if ((*geometry)->FirstChildElement("spline") != nullptr) return absl::OkStatus();
    return At(*geometry, Malformed("is not a <mesh>; export it as triangles"));
  }

  // A skin or a morph becomes a node that holds its base geometry, where it was bound.
  absl::Status ReplaceByRestPose(Element* instance) {
    Element* node = instance->Parent()->ToElement()->InsertNewChildElement("node");
    auto controller = Resolve(instance, "url", "controller");
    if (!controller.ok()) return controller.status();
    const Element* base = instance;
    for (const char* kind : {"skin", "morph"}) {
      Element* layer = controller.ok() ? (*controller)->FirstChildElement(kind) : nullptr;
      if (layer == nullptr) continue;
      for (Element* binding : Children(layer, "bind_shape_matrix")) {
        if (absl::Status status = TidyFloats(binding, 16); !status.ok()) return status;
        node->InsertNewChildElement("matrix")->SetText(binding->GetText());
      }
      base = layer;
      controller = Resolve(layer, "source", "controller");
    }
    if (const auto found = Resolve(base, "source", "geometry"); !found.ok()) return found.status();
    node->InsertNewChildElement("instance_geometry")
        ->SetAttribute("url", base->Attribute("source"));
    Delete(instance);
    return absl::OkStatus();
  }

  Element* root_;
  std::map<std::string, Element*> by_id_;
  std::set<const Element*> tidied_;
  size_t nodes_ = 0;
};

// Assimp applies the file's unit alone, and takes a bad one for metres.
absl::Status TidyUnits(Element* element, std::string& file_unit) {
  for (Element* child : Children(element)) {
    if (absl::Status status = TidyUnits(child, file_unit); !status.ok()) return status;
  }
  if (std::string_view(element->Name()) != "unit") return absl::OkStatus();
  std::vector<std::string_view> words;
  SplitWords(Attribute(element, "meter"), words);
  if (words.empty()) words = {"1"};
  std::string unit;
  if (absl::Status status = AppendFloats(words, unit); !status.ok()) return At(element, status);
  if (words.size() > 1 || unit == " 0" || unit.starts_with(" -")) {
    return At(element, Malformed("meter is not a positive number"));
  }
  if (element->Parent()->Parent() == element->GetDocument()->RootElement()) file_unit = unit;
  if (unit != file_unit) return At(element, Malformed("differs from the file's unit"));
  element->SetAttribute("meter", unit.c_str() + 1);
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<TidyFile> TidyCollada(std::string_view bytes,
                                     const std::filesystem::path& /*folder*/) {
  const auto text = AsText(bytes);
  if (!text.ok()) return text.status();
  tinyxml2::XMLDocument document;
  const bool parsed = document.Parse(text->data(), text->size()) == tinyxml2::XML_SUCCESS;
  if (text->find("<COLLADA") == std::string_view::npos) {
    return Malformed("is cut short, or is not COLLADA: <COLLADA> is missing");
  }
  if (text->rfind("</COLLADA>") == std::string_view::npos) {
    return Malformed("is cut short: </COLLADA> is missing");
  }
  Element* root = document.FirstChildElement("COLLADA");
  if (!parsed || root == nullptr) {
    return Malformed("line ", document.ErrorLineNum(), ": bad XML (", document.ErrorName(), ")");
  }
  std::string file_unit = " 1";
  absl::Status status = TidyUnits(root, file_unit);
  if (status.ok()) status = Scene(root).Tidy();
  if (!status.ok()) return status;
  tinyxml2::XMLPrinter printer(nullptr, /*compact=*/true);
  root->Accept(&printer);
  return TidyFile{"Collada", "mesh.dae", printer.CStr()};
}

}  // namespace hullwire::cli
