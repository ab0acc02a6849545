#include "clients/cli/files/import.h"

#include <assimp/BaseImporter.h>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/importerdesc.h>

#include <assimp/DefaultLogger.hpp>
#include <assimp/Importer.hpp>

#include "clients/cli/files/flatten.h"

namespace hullwire::cli {
namespace {

// All that Assimp can open: the file and its buffers, from memory.
class TidyFileSystem : public Assimp::IOSystem {
 public:
  explicit TidyFileSystem(const TidyFile& file) : file_(file) {}

  bool Exists(const char* name) const override { return Find(name) != nullptr; }
  char getOsSeparator() const override { return '/'; }
  Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
    const std::string* bytes = Find(name);
    if (bytes == nullptr) return nullptr;
    return new Assimp::MemoryIOStream(reinterpret_cast<const uint8_t*>(bytes->data()),
                                      bytes->size());
  }
  void Close(Assimp::IOStream* stream) override { delete stream; }

 private:
  const std::string* Find(const std::string& name) const {
    if (name == file_.name) return &file_.bytes;
    const auto buffer = file_.buffers.find(name);
    return buffer == file_.buffers.end() ? nullptr : &buffer->second;
  }

  const TidyFile& file_;
};

// Where Assimp leaves out part of a glTF mesh, it only logs a warning.
class LossListener : public Assimp::LogStream {
 public:
  explicit LossListener(absl::Status& loss) : loss_(loss) {}

  void write(const char* message) override {
    const std::string_view text = message;
    if (text.find("out-of-range indices") != std::string_view::npos) {
      loss_ = Malformed("a face has a vertex index out of range");
    } else if (text.find("were dropped") != std::string_view::npos) {
      loss_ = Malformed("a mesh ends with part of a face");
    }
  }

 private:
  absl::Status& loss_;
};

// Otherwise a file that its own importer declines is offered to some fifty others.
void KeepOnlyImporter(Assimp::Importer& importer, std::string_view name) {
  for (size_t index = importer.GetImporterCount(); index-- > 0;) {
    Assimp::BaseImporter* other = importer.GetImporter(index);
    if (std::string_view(other->GetInfo()->mName).find(name) != std::string_view::npos) continue;
    importer.UnregisterLoader(other);
    delete other;
  }
}

}  // namespace

absl::StatusOr<MeshFile> Import(const TidyFile& file, const std::array<double, 3>& scale) {
  Assimp::Importer importer;
  KeepOnlyImporter(importer, file.importer);
  importer.SetIOHandler(new TidyFileSystem(file));
  importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
  // As robot software does: a link's COLLADA and STL files must coincide.
  importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_IGNORE_UP_DIRECTION, true);

  absl::Status loss;
  Assimp::DefaultLogger::create(nullptr, Assimp::Logger::NORMAL, 0)
      ->attachStream(new LossListener(loss), Assimp::Logger::Warn);
  const aiScene* scene = importer.ReadFile(file.name, 0);
  Assimp::DefaultLogger::kill();
  if (!loss.ok()) return loss;
  if (scene == nullptr) return Malformed(importer.GetErrorString());

  auto mesh = Flatten(*scene, scale);
  if (mesh.ok()) mesh->warning = file.warning;
  return mesh;
}

}  // namespace hullwire::cli
