// A method's role also stands in the table of docs/security.md, which the tests hold this against.
#include "server/access/rules.h"

namespace hullwire::server {
namespace {

using enum Role;
using enum Scope;

struct Row {
  const char* method;
  Rule rule;
};

constexpr Row kRows[] = {
    {"grpc.health.v1.Health/Check", {std::nullopt, kShared}},
    {"grpc.health.v1.Health/Watch", {std::nullopt, kShared}},
    {"grpc.reflection.v1.ServerReflection/ServerReflectionInfo", {kRead, kShared}},
    {"grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo", {kRead, kShared}},
    {"hullwire.v1.ServerService/GetServerInfo", {kRead, kShared}},

    {"hullwire.v1.ShapeService/GetShape", {kRead, kShared}},
    {"hullwire.v1.ShapeService/ListShapes", {kRead, kShared}},
    {"hullwire.v1.ShapeService/RegisterShapes", {kWrite, kByMethod}},
    {"hullwire.v1.ShapeService/DeleteShapes", {kWrite, kWholeServer}},

    {"hullwire.v1.CollisionService/Collide", {kRead, kShared}},
    {"hullwire.v1.CollisionService/StreamCollide", {kRead, kShared}},
    {"hullwire.v1.CollisionService/Explain", {kRead, kShared}},

    {"hullwire.v1.SceneService/ListScenes", {kRead, kByMethod}},
    {"hullwire.v1.SceneService/GetScene", {kRead, kScene}},
    {"hullwire.v1.SceneService/Query", {kRead, kScene}},
    {"hullwire.v1.SceneService/StreamQuery", {kRead, kScene}},
    {"hullwire.v1.SceneService/Watch", {kRead, kScene}},
    {"hullwire.v1.SceneService/ExportScene", {kRead, kScene}},
    {"hullwire.v1.SceneService/CreateScene", {kWrite, kScene}},
    {"hullwire.v1.SceneService/DeleteScene", {kWrite, kScene}},
    {"hullwire.v1.SceneService/Step", {kWrite, kScene}},
    {"hullwire.v1.SceneService/StreamStep", {kWrite, kScene}},
    {"hullwire.v1.SceneService/ImportScene", {kWrite, kScene}},

    {"hullwire.inspector.v1.InspectorService/GetFrame", {kRead, kScene}},
    {"hullwire.inspector.v1.InspectorService/ListRecordedQueries", {kRead, kScene}},
    {"hullwire.inspector.v1.InspectorService/GetRecordedQuery", {kRead, kScene}},
    {"hullwire.inspector.v1.InspectorService/RecordQueries", {kWrite, kScene}},

    {"hullwire.admin.v1.BackupService/Backup", {kAdmin, kWholeServer}},
    {"hullwire.admin.v1.BackupService/Restore", {kAdmin, kWholeServer}},
};

}  // namespace

std::optional<Rule> FindRule(absl::string_view method) {
  for (const Row& row : kRows) {
    if (method == row.method) return row.rule;
  }
  return std::nullopt;
}

}  // namespace hullwire::server
