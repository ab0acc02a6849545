// Each script has tables, and a short walk over the words so far that finds the subcommand and
// passes over flags' values.
#include "server/config/completion/completion.h"

#include <map>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"

namespace hullwire::completion {
namespace {

constexpr const char* kBash = R"(# Completion of @PROGRAM@ for bash.
_@PROGRAM@_describe() {
  case $1 in
@COMMANDS@  esac
}

# Fails unless the flag takes a value.
_@PROGRAM@_value() {
  case "$1 $2" in
@VALUES@    *) return 1 ;;
  esac
}

_@PROGRAM@() {
  local command=@PROGRAM@ current=${COMP_WORDS[COMP_CWORD]} commands flags operands offer word
  local in_value=
  _@PROGRAM@_describe "$command"
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    if [[ $in_value ]]; then
      [[ $word == = ]] || in_value=
    elif _@PROGRAM@_value "$command" "$word"; then
      in_value=1
    elif [[ " $commands " == *" $word "* ]]; then
      command+=" $word"
      _@PROGRAM@_describe "$command"
    fi
  done
  if [[ $in_value ]]; then
    current=${current#=}
  elif [[ $current == -* ]]; then
    offer=$flags
  else
    offer=${commands:-${operands:-$flags}}
  fi
  COMPREPLY=()
  case $offer in
    :files) compopt -o default ;;
    :directories) compopt -o dirnames ;;
    *) mapfile -t COMPREPLY < <(compgen -W "$offer" -- "$current") ;;
  esac
}
complete -F _@PROGRAM@ @PROGRAM@
)";

constexpr const char* kZsh = R"(#compdef @PROGRAM@
@COMMANDS@
# Loaded from $fpath, this file is the function's body. Sourced, it has to register.
if [[ $funcstack[1] == _@PROGRAM@ ]]; then
  _@PROGRAM@ "$@"
else
  compdef _@PROGRAM@ @PROGRAM@
fi
)";

constexpr const char* kFish = R"(# Completion of @PROGRAM@ for fish.
function __@PROGRAM@_is
    set -l command @PROGRAM@
    set -l in_value 0
    for word in (commandline -opc)[2..-1]
        if test $in_value = 1
            set in_value 0
        else if contains -- "$command $word" @VALUES@
            set in_value 1
        else if contains -- "$command $word" @PATHS@
            set command "$command $word"
        end
    end
    test "$command" = "$argv"
end

complete -c @PROGRAM@ -f
@COMMANDS@)";

// In bash and zsh.
std::string Quote(const std::string& text) {
  return "'" + absl::StrReplaceAll(text, {{"'", R"('\'')"}}) + "'";
}

std::string FishQuote(const std::string& text) {
  return "'" + absl::StrReplaceAll(text, {{"'", R"(\')"}, {"\\", R"(\\)"}}) + "'";
}

std::string Names(const auto& items) {
  return absl::StrJoin(items, " ", [](std::string* out, const auto& item) { *out += item.name; });
}

// For an offer of files, of directories, or else of its choices.
std::string Pick(const Offer& offer, const char* files, const char* directories, const char* before,
                 const char* after) {
  if (offer.kind == Offer::kFiles) return files;
  if (offer.kind == Offer::kDirectories) return directories;
  return offer.kind == Offer::kChoices
             ? absl::StrCat(before, absl::StrJoin(offer.choices, " "), after)
             : "";
}

std::string Bash(const std::vector<Command>& commands) {
  std::string described, values;
  for (const Command& command : commands) {
    absl::StrAppend(&described, "    ", Quote(command.path),
                    ") commands=", Quote(Names(command.subcommands)),
                    " flags=", Quote(Names(command.flags)),
                    " operands=", command.takes_files ? ":files" : "", " ;;\n");
    std::map<std::string, std::vector<std::string>> flags_by_offer;
    for (const Flag& flag : command.flags) {
      if (!flag.value) continue;
      flags_by_offer[Pick(*flag.value, ":files", ":directories", "", "")].push_back(
          Quote(command.path + " " + flag.name));
    }
    for (const auto& [offer, flags] : flags_by_offer) {
      absl::StrAppend(&values, "    ", absl::StrJoin(flags, " | "), ") offer=", Quote(offer),
                      " ;;\n");
    }
  }
  return absl::StrReplaceAll(
      kBash, {{"@PROGRAM@", commands[0].path}, {"@COMMANDS@", described}, {"@VALUES@", values}});
}

std::string ZshFunction(const Command& command) {
  const std::string name = "_" + absl::StrReplaceAll(command.path, {{" ", "_"}});
  std::string text =
      "\n" + name +
      "() {\n  local context state state_descr line\n  local -A opt_args\n  _arguments -S";
  const auto add = [&](const std::string& specification) {
    text += " \\\n    " + Quote(specification);
  };
  for (const Flag& flag : command.flags) {
    const std::string help =
        absl::StrReplaceAll(flag.description, {{"[", "\\["}, {"]", "\\]"}, {":", "\\:"}});
    add(absl::StrCat(
        "*", flag.name, flag.value ? "=[" : "[", help, "]",
        flag.value ? ":value:" + Pick(*flag.value, "_files", "_files -/", "(", ")") : ""));
  }
  if (command.subcommands.empty()) {
    add(command.takes_files ? "*:file:_files" : "*:operand:()");
    return text + "\n}\n";
  }
  add("1:command:->command");
  add("*::argument:->below");
  text += " && return\n  local -a commands=(";
  for (const Subcommand& below : command.subcommands)
    text += "\n    " + Quote(below.name + ":" + below.description);
  return absl::StrCat(
      text,
      ")\n  case $state in\n    command) _describe command commands ;;\n    below) (( $+functions[",
      name, "_$words[1]] )) && ", name, "_$words[1] ;;\n  esac\n}\n");
}

std::string Zsh(const std::vector<Command>& commands) {
  std::string functions;
  for (const Command& command : commands) functions += ZshFunction(command);
  return absl::StrReplaceAll(kZsh, {{"@PROGRAM@", commands[0].path}, {"@COMMANDS@", functions}});
}

std::string Fish(const std::vector<Command>& commands) {
  const std::string& program = commands[0].path;
  std::string lines, paths, values;
  for (const Command& command : commands) {
    paths += " \\\n            " + FishQuote(command.path);
    const std::string start =
        absl::StrCat("complete -c ", program, " -n '__", program, "_is ", command.path, "'");
    if (command.takes_files) lines += start + " -F\n";
    for (const Subcommand& below : command.subcommands) {
      absl::StrAppend(&lines, start, " -a ", below.name, " -d ", FishQuote(below.description),
                      "\n");
    }
    for (const Flag& flag : command.flags) {
      absl::StrAppend(&lines, start, " -l ", flag.name.substr(2), " -d ",
                      FishQuote(flag.description));
      if (flag.value) {
        values += " \\\n            " + FishQuote(command.path + " " + flag.name);
        lines += flag.value->kind == Offer::kFiles ? " -r" : " -x";
        lines += Pick(*flag.value, " -F", " -a '(__fish_complete_directories)'", " -a '", "'");
      }
      lines += "\n";
    }
  }
  return absl::StrReplaceAll(
      kFish,
      {{"@PROGRAM@", program}, {"@COMMANDS@", lines}, {" @PATHS@", paths}, {" @VALUES@", values}});
}

}  // namespace

std::optional<std::string> Script(const std::string& shell, const std::vector<Command>& commands) {
  if (shell == "bash") return Bash(commands);
  if (shell == "zsh") return Zsh(commands);
  if (shell == "fish") return Fish(commands);
  return std::nullopt;
}

}  // namespace hullwire::completion
