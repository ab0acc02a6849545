// Every command, and its options as they were typed. A command checks them before it connects,
// and prints to standard output only what is its result.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"

namespace hullwire::cli {

struct GlobalOptions {
  // How the user ran this program, for the commands that it suggests.
  std::string program;
  std::optional<std::string> address;
  std::optional<std::string> timeout;
  std::optional<std::string> reconnect_timeout;
  bool json = false;
  bool tls = false;
  std::optional<std::string> tls_ca;
  std::optional<std::string> tls_certificate;
  std::optional<std::string> tls_key;
  std::optional<std::string> tls_name;
};

struct FileOptions {
  std::optional<std::string> as;
  std::optional<std::string> scale;
  std::optional<std::string> max_vertices;
  std::optional<std::string> solid;
};

struct AddShapeOptions {
  // Exactly one of these says what the shape is.
  std::optional<std::string> file;
  std::optional<std::string> box;
  std::optional<std::string> points;
  std::optional<std::string> sphere;
  std::optional<std::string> capsule;
  std::optional<std::string> cylinder;
  std::optional<std::string> copy;
  bool point = false;

  // Of these, --points takes `max_vertices` too, and --copy takes `scale`.
  FileOptions reading;
  std::optional<std::string> axis;
  std::optional<std::string> name;
  bool replace = false;
};

struct ListShapesOptions {};

struct ShowShapeOptions {
  std::string shape;
  bool geometry = false;
};

struct DeleteShapesOptions {
  std::vector<std::string> shapes;
};

struct PairOptions {
  std::string shape_a;
  std::string shape_b;
  std::string pose_a = "0,0,0";
  std::string pose_b = "0,0,0";
};

struct CollideOptions {
  PairOptions pair;
  std::string detail = "manifold";
  std::optional<std::string> margin;
  std::optional<std::string> end_a;
  std::optional<std::string> end_b;
  bool closest = false;
};

struct ExplainOptions {
  PairOptions pair;
  std::optional<std::string> svg;
};

struct CheckOptions {
  // Here a shape may be a file.
  PairOptions pair;
  FileOptions reading;
};

struct InfoOptions {};

struct HealthOptions {};

struct DemoOptions {
  bool pile = false;
  std::optional<std::string> rocks;
  std::optional<std::string> frames;
  bool real_time = false;
  bool clean = false;
};

struct BenchOptions {
  std::optional<std::string> workload;
  std::optional<std::string> batch;
  std::optional<std::string> streams;
  std::optional<std::string> rate;
  std::optional<std::string> duration;
  std::optional<std::string> in_flight;
  std::optional<std::string> detail;
};

struct CreateSceneOptions {
  std::string scene;
  std::optional<std::string> margin;
  std::optional<std::string> history;
  std::optional<std::string> extrapolation;
  std::optional<std::string> idle;
  bool dynamic_contacts_only = false;
  bool durable = false;

  // Each of those below implies this.
  bool simulate = false;
  std::optional<std::string> gravity;
  std::optional<std::string> substeps_per_second;
  std::optional<std::string> max_interval;
  std::optional<std::string> contact_offset;
  std::optional<std::string> bounce_threshold;
  std::optional<std::string> max_depenetration_speed;
  std::optional<std::string> max_speed;
  std::optional<std::string> sleep_speed;
  std::optional<std::string> sleep_seconds;
};

struct ListScenesOptions {};

struct ShowSceneOptions {
  std::string scene;
  bool bodies = false;
};

struct DeleteSceneOptions {
  std::string scene;
};

struct WatchSceneOptions {
  std::string scene;
  bool bodies = false;
  std::optional<std::string> count;
};

struct ExportSceneOptions {
  std::string scene;
  std::string file;
  bool history = false;
  bool replace = false;
};

struct ImportSceneOptions {
  std::string file;
  std::optional<std::string> name;
};

absl::Status AddShape(const GlobalOptions& global, const AddShapeOptions& options);
absl::Status ListShapes(const GlobalOptions& global, const ListShapesOptions& options);
absl::Status ShowShape(const GlobalOptions& global, const ShowShapeOptions& options);
absl::Status DeleteShapes(const GlobalOptions& global, const DeleteShapesOptions& options);
absl::Status Collide(const GlobalOptions& global, const CollideOptions& options);
absl::Status Check(const GlobalOptions& global, const CheckOptions& options);
absl::Status Explain(const GlobalOptions& global, const ExplainOptions& options);
absl::Status Info(const GlobalOptions& global, const InfoOptions& options);
absl::Status Health(const GlobalOptions& global, const HealthOptions& options);
absl::Status Demo(const GlobalOptions& global, const DemoOptions& options);
absl::Status Bench(const GlobalOptions& global, const BenchOptions& options);
absl::Status CreateScene(const GlobalOptions& global, const CreateSceneOptions& options);
absl::Status ListScenes(const GlobalOptions& global, const ListScenesOptions& options);
absl::Status ShowScene(const GlobalOptions& global, const ShowSceneOptions& options);
absl::Status DeleteScene(const GlobalOptions& global, const DeleteSceneOptions& options);
absl::Status WatchScene(const GlobalOptions& global, const WatchSceneOptions& options);
absl::Status ExportScene(const GlobalOptions& global, const ExportSceneOptions& options);
absl::Status ImportScene(const GlobalOptions& global, const ImportSceneOptions& options);

}  // namespace hullwire::cli
