#include "server/store/dialect.h"

#include <algorithm>
#include <array>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"

namespace hullwire::server {
namespace {

struct Spelling {
  const char* shared;
  const char* sqlite;
  const char* postgres;
};

// PostgreSQL's own text holds no NUL, and sorts by the server's language.
constexpr std::array<Spelling, 8> kSpellings = {{
    {"TEXT", "TEXT", "BYTEA"},
    {"BLOB", "BLOB", "BYTEA"},
    {"INTEGER", "INTEGER", "BIGINT"},
    {"WITHOUT", "WITHOUT", ""},
    {"ROWID", "ROWID", ""},
    {"FOR_UPDATE", "", "FOR UPDATE"},
    {"FOR_SHARE", "", "FOR SHARE"},
    {"NOW_MS", "CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER)",
     "CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT)"},
}};

bool IsInWord(char c) { return absl::ascii_isalnum(c) || c == '_'; }

std::string Respell(absl::string_view sql, const char* const Spelling::* dialect) {
  std::string spelled;
  while (!sql.empty()) {
    const size_t length = std::ranges::find_if_not(sql, IsInWord) - sql.begin();
    const absl::string_view word = sql.substr(0, std::max<size_t>(length, 1));
    const auto known = std::ranges::find_if(
        kSpellings, [&](const Spelling& spelling) { return word == spelling.shared; });
    absl::StrAppend(&spelled, known == kSpellings.end() ? word : (*known).*dialect);
    sql.remove_prefix(word.size());
  }
  return spelled;
}

}  // namespace

std::string SqliteDialect(absl::string_view sql) { return Respell(sql, &Spelling::sqlite); }

std::string PostgresDialect(absl::string_view sql) {
  const std::string spelled = Respell(sql, &Spelling::postgres);
  std::string numbered;
  int highest = 0;
  for (size_t i = 0; i < spelled.size();) {
    if (spelled[i] != '?') {
      numbered += spelled[i++];
      continue;
    }
    int number = 0;
    while (absl::ascii_isdigit(spelled[++i])) number = number * 10 + (spelled[i] - '0');
    if (number == 0) number = highest + 1;
    highest = std::max(highest, number);
    absl::StrAppend(&numbered, "$", number);
  }
  return numbered;
}

}  // namespace hullwire::server
