// Every RPC of the contract, and whether it may be sent again after its connection broke.
#pragma once

namespace hullwire::client::internal {

enum class Repeat {
  kSafe,
  // A second try could act twice, or fail because the first did act.
  kNever,
  // The daemon remembers the answer to its last step alone.
  kLastOnly,
};

struct Method {
  const char* path;
  Repeat repeat = Repeat::kSafe;
};

inline constexpr Method kGetServerInfo{"/hullwire.v1.ServerService/GetServerInfo"};
// A probe reports how things are now.
inline constexpr Method kCheckHealth{"/grpc.health.v1.Health/Check", Repeat::kNever};

inline constexpr Method kRegisterShapes{"/hullwire.v1.ShapeService/RegisterShapes"};
inline constexpr Method kGetShape{"/hullwire.v1.ShapeService/GetShape"};
inline constexpr Method kListShapes{"/hullwire.v1.ShapeService/ListShapes"};
inline constexpr Method kDeleteShapes{"/hullwire.v1.ShapeService/DeleteShapes", Repeat::kNever};

inline constexpr Method kCollide{"/hullwire.v1.CollisionService/Collide"};
inline constexpr Method kStreamCollide{"/hullwire.v1.CollisionService/StreamCollide"};
inline constexpr Method kExplain{"/hullwire.v1.CollisionService/Explain"};

inline constexpr Method kCreateScene{"/hullwire.v1.SceneService/CreateScene"};
inline constexpr Method kGetScene{"/hullwire.v1.SceneService/GetScene"};
inline constexpr Method kListScenes{"/hullwire.v1.SceneService/ListScenes"};
inline constexpr Method kDeleteScene{"/hullwire.v1.SceneService/DeleteScene", Repeat::kNever};
inline constexpr Method kStep{"/hullwire.v1.SceneService/Step", Repeat::kLastOnly};
inline constexpr Method kStreamStep{"/hullwire.v1.SceneService/StreamStep", Repeat::kLastOnly};
inline constexpr Method kUnnumberedStep{kStep.path, Repeat::kNever};
inline constexpr Method kUnnumberedStreamStep{kStreamStep.path, Repeat::kNever};
inline constexpr Method kQuery{"/hullwire.v1.SceneService/Query"};
inline constexpr Method kStreamQuery{"/hullwire.v1.SceneService/StreamQuery"};
inline constexpr Method kWatch{"/hullwire.v1.SceneService/Watch"};
inline constexpr Method kExportScene{"/hullwire.v1.SceneService/ExportScene"};
inline constexpr Method kImportScene{"/hullwire.v1.SceneService/ImportScene", Repeat::kNever};

}  // namespace hullwire::client::internal
