#include "hullwire/core/scene/queries/query_budget.h"

#include <string>

namespace hullwire {

bool QueryBudget::MayGoOn(uint64_t unspent_work, size_t unspent_rows) {
  if (context_.cancelled()) cancelled_ = true;
  if (rows_ + unspent_rows > limits_.max_contacts) has_too_many_rows_ = true;
  return !cancelled_ && !has_too_many_rows_ && work_ + unspent_work <= limits_.max_work &&
         points_ <= limits_.max_points;
}

Status QueryBudget::Close(const char* field) {
  context_.work = work_;
  context_.rows = rows_;
  context_.points = points_;
  const auto past = [&](uint64_t limit, const char* counted) {
    return ResourceExhausted(std::string(field) + " take the request past " +
                             std::to_string(limit) + counted);
  };
  if (cancelled_) return Error{ErrorCode::kCancelled, "the query was cancelled"};
  if (has_too_many_rows_ || rows_ > limits_.max_contacts) {
    return past(limits_.max_contacts, " rows of answers; send fewer, or ask for the nearest only");
  }
  if (points_ > limits_.max_points) {
    return past(limits_.max_points, " contact points; send fewer, or ask for less detail");
  }
  if (work_ > limits_.max_work) {
    return past(limits_.max_work, " units of work; send fewer, or use simpler shapes");
  }
  return {};
}

}  // namespace hullwire
