#include "server/app/daemon.h"

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "hullwire/core/parallel/worker_pool.h"
#include "server/access/access.h"
#include "server/app/daemon_metrics.h"
#include "server/app/http_front.h"
#include "server/app/listener.h"
#include "server/app/memory_remedies.h"
#include "server/app/process.h"
#include "server/memory/slack_keeper.h"
#include "server/scenes/durable/upkeep.h"
#include "server/services/backup_service.h"
#include "server/services/inspector/inspector_service.h"
#include "server/services/reflection_service.h"
#include "server/services/services.h"
#include "server/store/open_database.h"

namespace hullwire::server {
namespace {

using Clock = OpenCalls::Clock;

constexpr size_t kMaxWorkspaceBytes = size_t{64} << 20;
// After this long without a request, spare memory goes back to the system.
constexpr std::chrono::seconds kQuiet{3};
// Within the 30 s after which Kubernetes sends SIGKILL.
constexpr std::chrono::seconds kLongestDrain{25};
// For statuses to reach their clients. gRPC would wait much longer for an idle one to say goodbye.
constexpr std::chrono::milliseconds kFarewell{500};

void ServeUntilSignal(Access& access, OpenCalls& calls, SceneRegistry& scenes,
                      Workspaces& workspaces, const MemoryBudget& budget) {
  SlackKeeper slack;
  Clock::time_point release_at = Clock::time_point::max();
  while (!AwaitStopSignal(std::chrono::milliseconds(250))) {
    const Clock::time_point now = Clock::now();
    if (TakeReloadSignal()) access.Reload();
    access.Watch(now);
    calls.Sweep(now);
    scenes.ExpireIdle(now);
    if (calls.TakeActivity()) {
      release_at = now + kQuiet;
      if (slack.IsReleaseDue(budget.usage(), now)) {
        ReleaseFreeMemory();
        slack.NoteRelease(budget.usage(), now);
      }
    } else if (now >= release_at) {
      workspaces.DropSpares();
      ReleaseFreeMemory();
      release_at = Clock::time_point::max();
    }
  }
}

// False if time ran out or a second signal came first.
bool Drain(OpenCalls& calls, SceneRegistry& scenes) {
  calls.StartDrain();
  scenes.EndWatches(OpenCalls::ShuttingDown());
  const Clock::time_point give_up = Clock::now() + kLongestDrain;
  while (!calls.empty()) {
    calls.Sweep(Clock::now());
    if (AwaitStopSignal(std::chrono::milliseconds(20)) || Clock::now() >= give_up) return false;
  }
  return true;
}

}  // namespace

absl::Status RunDaemon(const Settings& settings) {
  PrepareProcess(settings);
  const Limits& limits = settings.limits;
  MemoryBudget budget(settings.memory_budget_bytes);
  const Log log(settings.log_level, settings.log_format);
  const auto access = Access::Open(settings.access, log);
  if (!access.ok()) return access.status();
  auto http_socket = OpenHttpSocket(settings.http);
  if (!http_socket.ok()) return http_socket.status();
  const auto claims = ClaimAddresses(settings.listen);
  if (!claims.ok()) return claims.status();
  const auto database = settings.store.empty() ? OpenSqlite(settings.data_dir)
                                               : OpenPostgres(settings.store.Reveal());
  if (!database.ok()) return database.status();

  Metrics metrics;
  SlowRequests slow_requests(log, settings.slow_request);
  for (const std::string& warning : settings.warnings) log.Write(LogLevel::kWarning, warning);
  ShapeStore store(**database, limits, log);
  Histogram& waits = metrics.AddHistogram(
      {"hullwire_queue_wait_seconds", "How long large batches waited for a worker."});
  WorkerPool pool(settings.workers, {.on_wait = [&waits](auto waited) { waits.Add(waited); }});
  const ColliderOptions collider_options{settings.instruction_set, &pool, limits.query};
  Workspaces workspaces(collider_options, settings.workers + 2, kMaxWorkspaceBytes);
  Replica replica(**database, {settings.checkpoint_interval, settings.lease, settings.min_tenure},
                  log, metrics);
  SceneDirectory scenes(replica, store, limits, collider_options);
  Upkeep upkeep(replica, scenes.connections());
  OpenCalls calls(limits);
  const ServiceEnvironment environment{limits, log, calls, metrics, slow_requests, **access};
  AddDaemonMetrics(metrics, settings, calls, scenes.in_memory());
  AddMemoryMetrics(metrics, budget);
  AddStoreMetrics(metrics, **database, store);
  AddAccessMetrics(metrics, **access);

  std::vector<std::unique_ptr<Service>> services;
  services.push_back(MakeShapeService(environment, store));
  services.push_back(MakeCollisionService(environment, store, workspaces));
  services.push_back(MakeServerService(environment, settings));
  services.push_back(MakeSceneService(environment, scenes, store, workspaces));
  services.push_back(MakeInspectorService(environment, scenes, workspaces));
  services.push_back(MakeBackupService(
      environment,
      {**database, store, settings.store.empty() ? settings.data_dir : "",
       [&] { return upkeep.CheckpointNow(); },
       [&](const std::string& scene) { return scenes.in_memory().Find(scene) != nullptr; }}));
  std::vector<std::string> names;
  names.reserve(services.size());
  for (const std::unique_ptr<Service>& service : services) names.push_back(service->name());
  services.push_back(MakeHealthService(environment, names));
  AddReflectionServices(environment, services);
  grpc::ResourceQuota quota;
  const MemoryBudget::Warden warden(budget, RemediesOf(budget, workspaces, store, calls, quota));
  absl::StatusOr<Listener> listener = Listen(settings.listen, limits, **access, services, quota);
  if (!listener.ok()) return listener.status();
  std::optional<HttpFront> http;
  if (*http_socket) {
    http.emplace(settings, environment, *listener->server, names);
    HULLWIRE_RETURN_IF_ERROR(http->Start(**std::move(http_socket)));
  }

  for (const Address& address : listener->addresses) {
    log.Write(
        LogLevel::kInfo,
        absl::StrCat("hullwired " HULLWIRE_VERSION " (simd ",
                     std::string(Name(settings.instruction_set)), ", workers ", settings.workers,
                     ", data in ", (*database)->location(), ") listening on ", ToString(address)));
  }
  ServeUntilSignal(**access, calls, scenes.in_memory(), workspaces, budget);

  log.Write(LogLevel::kInfo, "draining");
  upkeep.WaiveTenure();
  if (!Drain(calls, scenes.in_memory())) {
    log.Write(LogLevel::kWarning, "cancelling the calls that are left");
  }
  http.reset();
  listener->server->Shutdown(std::chrono::system_clock::now() + kFarewell);
  // gRPC does not wait for a cancelled step, which must not outlast the last checkpoint.
  listener->dispatcher.reset();
  HULLWIRE_RETURN_IF_ERROR(upkeep.Stop());
  log.Write(LogLevel::kInfo, "stopped");
  return absl::OkStatus();
}

}  // namespace hullwire::server
