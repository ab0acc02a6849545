#pragma once

namespace hullwire::server {

// The tables of checkpoints and leases, which are part of format 2. docs/replicas.md explains them.
inline constexpr const char* kSceneTables = R"sql(
  CREATE TABLE replicas (
    id INTEGER NOT NULL PRIMARY KEY,
    beat INTEGER NOT NULL,
    lease_ms INTEGER NOT NULL,
    lost_at INTEGER NOT NULL);
  CREATE TABLE scenes (
    name TEXT NOT NULL PRIMARY KEY,
    instance INTEGER NOT NULL,
    durable INTEGER NOT NULL,
    expires INTEGER NOT NULL,
    epoch INTEGER NOT NULL,
    owner INTEGER REFERENCES replicas (id) ON DELETE SET NULL,
    released INTEGER NOT NULL,
    wanted_by INTEGER NOT NULL,
    fence INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    summary BLOB NOT NULL);
  CREATE INDEX scenes_by_owner ON scenes (owner, wanted_by);
  CREATE TABLE checkpoints (
    scene TEXT NOT NULL REFERENCES scenes (name) ON DELETE CASCADE,
    part INTEGER NOT NULL,
    piece INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (scene, part, piece));
)sql";

}  // namespace hullwire::server
