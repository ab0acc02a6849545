#include "server/telemetry/metrics.h"

#include <prometheus/metric_family.h>
#include <prometheus/text_serializer.h>

#include <limits>

namespace hullwire::server {
namespace {

// The count is the buckets' sum, so the two agree even while others add.
prometheus::ClientMetric::Histogram Collect(const Histogram& histogram) {
  constexpr const auto& kBounds = Histogram::kBoundsInMicroseconds;
  prometheus::ClientMetric::Histogram collected;
  for (size_t bucket = 0; bucket <= kBounds.size(); ++bucket) {
    collected.sample_count += histogram.count(bucket);
    const double bound = bucket < kBounds.size() ? static_cast<double>(kBounds[bucket]) / 1e6
                                                 : std::numeric_limits<double>::infinity();
    collected.bucket.push_back({collected.sample_count, bound});
  }
  collected.sample_sum = histogram.seconds();
  return collected;
}

}  // namespace

Metrics::Entry& Metrics::Place(Series series, Kind kind) {
  const auto known = std::ranges::find_if(entries_, [&](const Entry& entry) {
    return entry.series.name == series.name && entry.series.labels == series.labels;
  });
  return known != entries_.end() ? *known : entries_.emplace_back(Entry{std::move(series), kind});
}

Counter& Metrics::AddCounter(Series series) {
  const std::lock_guard lock(mutex_);
  Entry& entry = Place(std::move(series), Kind::kCounter);
  if (entry.counter == nullptr) entry.counter = &counters_.emplace_back();
  return *entry.counter;
}

Histogram& Metrics::AddHistogram(Series series) {
  const std::lock_guard lock(mutex_);
  Entry& entry = Place(std::move(series), Kind::kHistogram);
  if (entry.histogram == nullptr) entry.histogram = &histograms_.emplace_back();
  return *entry.histogram;
}

void Metrics::AddGauge(Series series, Reading read) {
  const std::lock_guard lock(mutex_);
  Place(std::move(series), Kind::kGauge).read = std::move(read);
}

void Metrics::AddTotal(Series series, Reading read) {
  const std::lock_guard lock(mutex_);
  Place(std::move(series), Kind::kTotal).read = std::move(read);
}

std::string Metrics::Expose() const {
  std::vector<prometheus::MetricFamily> families;
  std::unique_lock lock(mutex_);
  for (const Entry& entry : entries_) {
    const Series& series = entry.series;
    prometheus::ClientMetric metric;
    auto type = prometheus::MetricType::Counter;
    switch (entry.kind) {
      case Kind::kCounter:
        metric.counter.value = static_cast<double>(entry.counter->value());
        break;
      case Kind::kTotal:
        metric.counter.value = entry.read();
        break;
      case Kind::kGauge:
        type = prometheus::MetricType::Gauge;
        metric.gauge.value = entry.read();
        break;
      case Kind::kHistogram:
        type = prometheus::MetricType::Histogram;
        metric.histogram = Collect(*entry.histogram);
        break;
    }
    if (series.is_hidden_at_zero && metric.counter.value == 0) continue;
    for (const auto& [name, value] : series.labels) metric.label.push_back({name, value});

    auto family = std::ranges::find(families, series.name, &prometheus::MetricFamily::name);
    if (family == families.end()) {
      family = families.insert(family, {series.name, series.help, type, {}});
    }
    family->metric.push_back(std::move(metric));
  }
  lock.unlock();
  return prometheus::TextSerializer().Serialize(families);
}

}  // namespace hullwire::server
