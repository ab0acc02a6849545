#pragma once

#include "server/telemetry/metrics.h"

namespace hullwire::server {

// What is counted of checkpoints and leases.
struct KeepingFigures {
  Metrics& metrics;

  Counter& checkpoints =
      metrics.AddCounter({"hullwire_checkpoints_total", "Checkpoints of scenes that were stored."});
  Counter& checkpoint_failures = metrics.AddCounter(
      {"hullwire_checkpoint_failures_total", "Attempts to store a scene that failed."});
  Counter& checkpoint_bytes =
      metrics.AddCounter({"hullwire_checkpoint_bytes_total", "Bytes in those that were stored."});
  Histogram& checkpoint_duration = metrics.AddHistogram(
      {"hullwire_checkpoint_duration_seconds", "From copying a scene to the commit."});
  Histogram& checkpoint_pause = metrics.AddHistogram(
      {"hullwire_checkpoint_pause_seconds", "How long that copy held up the scene's steps."});
  Counter& loads =
      metrics.AddCounter({"hullwire_scene_loads_total", "Scenes loaded from their checkpoints."});
  Counter& takeovers = metrics.AddCounter(
      {"hullwire_scene_takeovers_total", "Those among them that went on in a new epoch."});
  Counter& load_failures = metrics.AddCounter(
      {"hullwire_scene_load_failures_total", "Attempts to load a scene that failed."});
  Counter& releases = metrics.AddCounter(
      {"hullwire_scene_releases_total", "Scenes stored and given up with all their steps."});
  Counter& losses = metrics.AddCounter(
      {"hullwire_leases_lost_total", "Scenes that were taken while this replica was silent."});
  Counter& renewal_failures = metrics.AddCounter(
      {"hullwire_lease_renewal_failures_total", "Attempts to renew the lease that failed."});
};

}  // namespace hullwire::server
