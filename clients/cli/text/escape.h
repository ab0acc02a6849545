#pragma once

#include <string>
#include <string_view>

namespace hullwire::cli {

bool IsUtf8(std::string_view text);

// `text` with whatever could move a terminal's cursor, recolour it or reorder a line written out:
// \n, \x1b, \u202e. So are bytes that are not UTF-8.
std::string Printable(std::string_view text);

// How many columns of a terminal printable text takes.
int DisplayWidth(std::string_view text);

// `text` as one word of a shell command, quoted only if it must be.
std::string ShellWord(std::string_view text);

}  // namespace hullwire::cli
