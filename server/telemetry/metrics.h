#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include "server/telemetry/figures.h"

namespace hullwire::server {

// One line of /metrics, or a histogram's lines. All of it is fixed at the start: no label ever
// holds a user's text.
struct Series {
  std::string name;
  std::string help;
  std::vector<std::pair<std::string, std::string>> labels{};
  // For a counter of which most never move.
  bool is_hidden_at_zero = false;
};

// The daemon's figures by name. Any thread may call it. Add a figure once and keep the reference,
// which lasts as long as this does.
class Metrics {
 public:
  // Asked at each scrape, from any thread, so it must not wait for work or for the store.
  using Reading = std::function<double()>;

  // Adding a series again gives the same figure.
  Counter& AddCounter(Series series);
  Histogram& AddHistogram(Series series);

  // For a value that its owner keeps anyway: one that goes up and down, or one that only grows.
  void AddGauge(Series series, Reading read);
  void AddTotal(Series series, Reading read);

  // In Prometheus's text format.
  std::string Expose() const;

 private:
  enum class Kind : uint8_t { kCounter, kHistogram, kGauge, kTotal };
  struct Entry {
    Series series;
    Kind kind = Kind::kCounter;
    Counter* counter = nullptr;
    Histogram* histogram = nullptr;
    Reading read{};
  };

  // Needs `mutex_`.
  Entry& Place(Series series, Kind kind);

  mutable std::mutex mutex_;
  std::deque<Entry> entries_;
  std::deque<Counter> counters_;
  std::deque<Histogram> histograms_;
};

}  // namespace hullwire::server
