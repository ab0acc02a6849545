#pragma once

#include <string>
#include <vector>

namespace hullwire::cli {

// Rows of text in aligned columns. Every cell is made printable.
class Table {
 public:
  // A letter per column: 'l' to align it left, 'r' right.
  explicit Table(std::string alignments, std::string indent = "");

  // One cell per column.
  void Add(std::vector<std::string> cells);
  std::string Text() const;

 private:
  std::string alignments_;
  std::string indent_;
  std::vector<int> widths_;
  std::vector<std::vector<std::string>> rows_;
};

}  // namespace hullwire::cli
