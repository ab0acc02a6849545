#include "clients/cli/text/parse.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "clients/cli/text/escape.h"
#include "hullwire/client/builders.h"

namespace hullwire::cli {
namespace {

template <class... Parts>
absl::Status Refuse(const std::string& option, const Parts&... cause) {
  return absl::InvalidArgumentError(absl::StrCat(option, ": ", cause...));
}

std::vector<std::string> SplitList(const std::string& text) {
  if (absl::StripAsciiWhitespace(text).empty()) return {};
  std::vector<std::string> items = absl::StrSplit(text, ',');
  for (std::string& item : items) absl::StripAsciiWhitespace(&item);
  return items;
}

// Fills `values` from the items that start at `first`. Reading straight into the type that is sent
// rounds once.
template <class Values>
absl::Status ReadNumbers(const std::string& option, const std::vector<std::string>& items,
                         size_t first, Values& values) {
  for (size_t i = 0; i < values.size(); ++i) {
    const std::string& item = items[first + i];
    const size_t place = first + i + 1;
    if (item.empty()) return Refuse(option, "value ", place, " is empty");
    const bool skip_plus = item.starts_with('+') && !item.starts_with("+-");
    const char* end = item.data() + item.size();
    const auto read = std::from_chars(item.data() + (skip_plus ? 1 : 0), end, values[i]);
    const char* cause = nullptr;
    if (read.ptr != end || read.ec == std::errc::invalid_argument) {
      cause = "is not a number";
    } else if (read.ec == std::errc::result_out_of_range) {
      cause = sizeof values[i] == sizeof(float) ? "is outside the range of a float"
                                                : "is outside the range of a double";
    } else if (!std::isfinite(values[i])) {
      cause = "is not finite";
    }
    if (cause != nullptr) return Refuse(option, "value ", place, ", \"", item, "\", ", cause);
  }
  return absl::OkStatus();
}

template <class Number>
absl::StatusOr<std::vector<Number>> ParseForm(const std::string& option, const std::string& text,
                                              const std::string& form) {
  const std::vector<std::string> items = SplitList(text);
  std::vector<Number> values(SplitList(form).size());
  if (items.size() != values.size()) return Refuse(option, "needs ", form, ", not \"", text, "\"");
  if (absl::Status status = ReadNumbers(option, items, 0, values); !status.ok()) return status;
  return values;
}

}  // namespace

absl::StatusOr<v1::Pose> ParsePose(const std::string& option, const std::string& text) {
  const std::vector<std::string> items = SplitList(text);
  if (items.size() != 3 && items.size() != 7) {
    return Refuse(option, "needs 3 numbers (X,Y,Z) or 7 (X,Y,Z,QX,QY,QZ,QW), not ", items.size());
  }
  std::array<double, 3> position{};
  std::array<float, 4> rotation{0, 0, 0, 1};
  absl::Status status = ReadNumbers(option, items, 0, position);
  if (status.ok() && items.size() == 7) status = ReadNumbers(option, items, 3, rotation);
  if (!status.ok()) return status;
  if (std::ranges::count(rotation, 0.0F) == 4) {
    return Refuse(option, "the quaternion is all zeros; no rotation is 0,0,0,1");
  }
  return client::PoseAt(position, rotation);
}

absl::StatusOr<v1::Pose> ParseEndPose(const std::string& option, const std::string& text,
                                      const v1::Pose& start) {
  auto pose = ParsePose(option, text);
  if (pose.ok() && SplitList(text).size() == 3) *pose->mutable_rotation() = start.rotation();
  return pose;
}

absl::StatusOr<v1::Shape> ParseBox(const std::string& option, const std::string& text) {
  const std::vector<std::string> items = SplitList(text);
  if (items.size() != 3) return Refuse(option, "needs 3 half extents (X,Y,Z), not ", items.size());
  std::array<double, 3> half_extents{};
  if (absl::Status status = ReadNumbers(option, items, 0, half_extents); !status.ok())
    return status;
  return client::BoxShape(half_extents);
}

absl::StatusOr<v1::Shape> ParseHull(const std::string& option, const std::string& text) {
  const std::vector<std::string> items = SplitList(text);
  if (items.empty() || items.size() % 3 != 0) {
    return Refuse(option, "needs 3 numbers (X,Y,Z) for each point, but has ", items.size());
  }
  std::vector<float> points(items.size());
  if (absl::Status status = ReadNumbers(option, items, 0, points); !status.ok()) return status;
  return client::HullShape(points);
}

absl::StatusOr<std::vector<float>> ParseSizes(const std::string& option, const std::string& text,
                                              const std::string& form) {
  return ParseForm<float>(option, text, form);
}

absl::StatusOr<std::vector<double>> ParseDoubles(const std::string& option, const std::string& text,
                                                 const std::string& form) {
  return ParseForm<double>(option, text, form);
}

absl::StatusOr<std::array<double, 3>> ParseScale(const std::string& option,
                                                 const std::string& text) {
  std::vector<std::string> items = SplitList(text);
  if (items.size() == 1) items.assign(3, std::string(items[0]));
  if (items.size() != 3) return Refuse(option, "needs 1 number or 3 (X,Y,Z), not ", items.size());
  std::array<double, 3> scale{};
  if (absl::Status status = ReadNumbers(option, items, 0, scale); !status.ok()) return status;
  if (std::ranges::count(scale, 0.0) > 0) return Refuse(option, "a factor is 0");
  return scale;
}

absl::StatusOr<float> ParseMargin(const std::string& option, const std::string& text) {
  if (ParseChoice(option, text, {"inf", "infinity"}).ok()) {
    return std::numeric_limits<float>::infinity();
  }
  const auto margin = ParseSizes(option, text, "one number");
  if (!margin.ok()) return margin.status();
  if (margin->front() < 0) return Refuse(option, text, " is negative");
  return margin->front();
}

absl::StatusOr<size_t> ParseChoice(const std::string& option, const std::string& text,
                                   const std::vector<std::string>& words) {
  const auto word = std::ranges::find(words, absl::AsciiStrToLower(text));
  if (word != words.end()) return word - words.begin();
  return Refuse(option, "\"", text, "\" is not ",
                absl::StrJoin(words.begin(), words.end() - 1, ", "), " or ", words.back());
}

absl::StatusOr<v1::Detail> ParseDetail(const std::string& option, const std::string& text) {
  const auto level = ParseChoice(option, text, {"flags", "deepest", "manifold", "polygon"});
  if (!level.ok()) return level.status();
  return static_cast<v1::Detail>(v1::DETAIL_FLAGS + *level);
}

absl::StatusOr<absl::Duration> ParseSeconds(const std::string& option, const std::string& text) {
  double seconds = 0;
  if (!absl::SimpleAtod(text, &seconds) || !(seconds > 0)) {
    return Refuse(option, "\"", text, "\" is not a positive number of seconds");
  }
  return absl::Seconds(seconds);
}

absl::StatusOr<double> ParseNumber(const std::string& option, const std::string& text, double least,
                                   double most) {
  double value = 0;
  if (!absl::SimpleAtod(text, &value) || !(value >= least && value <= most)) {
    return Refuse(option, "\"", text, "\" is not a number from ", least, " to ",
                  static_cast<int64_t>(most));
  }
  return value;
}

absl::StatusOr<int> ParseCount(const std::string& option, const std::string& text, int least,
                               int most) {
  int count = 0;
  if (!absl::SimpleAtoi(text, &count) || count < least || count > most) {
    return Refuse(option, "\"", text, "\" is not a whole number from ", least, " to ", most);
  }
  return count;
}

absl::Status CheckName(const std::string& option, const std::string& text) {
  if (text.empty()) return Refuse(option, "the name is empty");
  if (!IsUtf8(text)) return Refuse(option, "\"", text, "\" is not UTF-8");
  return absl::OkStatus();
}

}  // namespace hullwire::cli
