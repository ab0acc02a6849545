#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "server/store/database.h"

struct pg_conn;
struct pg_result;

namespace hullwire::server {

// libpq without blocking, so that no wait outlasts its Patience whatever the server does.
class PostgresConnection final : public Connection {
 public:
  // Borrows `failures`.
  PostgresConnection(std::string url, const Patience& patience, std::atomic<uint64_t>& failures)
      : url_(std::move(url)), patience_(patience), failures_(failures) {}

  absl::StatusOr<std::vector<std::string>> Select(const char* sql, Parameters parameters) override;
  absl::Status RunScript(const std::string& sql) override;
  absl::Status InTransaction(FunctionRef<absl::Status()> change) override;
  absl::Status InSnapshot(FunctionRef<absl::Status()> read) override;

 private:
  using Clock = std::chrono::steady_clock;
  struct Release {
    void operator()(pg_conn* connection) const;
    void operator()(pg_result* result) const;
  };
  using Answer = std::unique_ptr<pg_result, Release>;

  absl::Status EnsureOpen();
  absl::Status Open();
  absl::Status Enclose(const char* begin, FunctionRef<absl::Status()> statements);
  // The last answer to what a PQsend function, which returned `sent`, has queued.
  absl::StatusOr<Answer> Await(int sent);
  absl::Status Exchange(Clock::time_point deadline);
  // Closes the connection. Returns why, for the caller.
  absl::Status Drop(absl::string_view cause);

  std::string url_;
  Patience patience_;
  std::atomic<uint64_t>& failures_;
  std::unique_ptr<pg_conn, Release> connection_;
  // The server's name for each statement that this connection has prepared.
  absl::flat_hash_map<std::string, std::string> prepared_;
  bool enclosed_ = false;
  absl::Status last_failure_;
  Clock::time_point busy_since_;
  Clock::time_point reconnect_at_;
};

}  // namespace hullwire::server
