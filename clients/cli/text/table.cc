#include "clients/cli/text/table.h"

#include <algorithm>
#include <utility>

#include "clients/cli/text/escape.h"

namespace hullwire::cli {

Table::Table(std::string alignments, std::string indent)
    : alignments_(std::move(alignments)), indent_(std::move(indent)), widths_(alignments_.size()) {}

void Table::Add(std::vector<std::string> cells) {
  for (size_t column = 0; column < cells.size(); ++column) {
    cells[column] = Printable(cells[column]);
    widths_.at(column) = std::max(widths_.at(column), DisplayWidth(cells[column]));
  }
  rows_.push_back(std::move(cells));
}

std::string Table::Text() const {
  std::string text;
  for (const std::vector<std::string>& row : rows_) {
    std::string line = indent_;
    for (size_t column = 0; column < row.size(); ++column) {
      const std::string padding(widths_[column] - DisplayWidth(row[column]), ' ');
      line += (alignments_[column] == 'r' ? padding + row[column] : row[column] + padding) + "  ";
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

}  // namespace hullwire::cli
