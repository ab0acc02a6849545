"""Presses Tab in real shells."""

import os
import pty
import re
import select
import subprocess

import pytest
from conftest import BIN

SHELLS = {
    "bash": ["bash", "--norc", "--noprofile"],
    "zsh": ["zsh", "--no-rcs"],
    "zsh by fpath": ["zsh", "--no-rcs"],
    "fish": None,
}
COMPINIT = "autoload -U compinit; compinit -u -D"
# Each has one completion, or none.
CASES = {
    "hullwire sha": "shapes",
    "hullwire shapes de": "delete",
    "hullwire --address shapes --json scenes wa": "watch",
    "hullwire --address=127.0.0.1:1 scenes ex": "export",
    "hullwire scenes export arena --hi": "--history",
    "hullwire scenes export arena --js": "--json",
    "hullwire scenes create arena --gr": "--gravity",
    "hullwire demo p": "pile",
    "hullwire demo pile --rea": "--real-time",
    "hullwire scenes list --hi": "--hi",
    "hullwire collide a b --detail po": "polygon",
    "hullwire collide a b --detail=po": "--detail=polygon",
    "hullwire collide a b --margin le": "le",
    "hullwire collide le": "le",
    "hullwire collide a b --clo": "--closest",
    "hullwire check le": "level one.obj",
    "hullwire shapes add --solid y": "yes",
    "hullwire shapes add --as hull le": "level one.obj",
    "hullwire explain a b --svg le": "level one.obj",
    "hullwired --max-scene-b": "--max-scene-bodies",
    "hullwired --insecure --log-level w": "warning",
    "hullwired --tokens-file le": "level one.obj",
    "hullwired --data-dir l": "lake",
    "hullwired --workers le": "le",
}


def script(program, shell):
    ask = "completion" if program == "hullwire" else "--completion"
    return subprocess.check_output([BIN / program, ask, shell], text=True)


def press_tab(command, setup, folder):
    """Each program is a function that shows its last argument, as the shell completed it."""
    ours, theirs = pty.openpty()
    env = {"PATH": os.environ["PATH"], "HOME": str(folder), "TERM": "dumb", "INPUTRC": os.devnull}
    terminal = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    shell = subprocess.Popen(["setsid", "--ctty", *command], cwd=folder, env=env, **terminal)

    def enter(line):
        os.write(ours, line.encode() + b"\n")
        shown = ""
        while not (found := re.search(r"<<(.*)>>.*ready1", shown, re.DOTALL)):
            assert select.select([ours], [], [], 60)[0], shown
            shown += os.read(ours, 4096).decode()
        return found[1]

    try:
        show = 'hullwire() { printf "<%s>\\n" "<${@: -1}>"; }; hullwired() { hullwire "$@"; }'
        enter(f"{setup}; {show}; PS1=ready$((1)); hullwire go")
        return {line: enter(line + "\t") for line in CASES}
    finally:
        shell.kill()
        shell.wait()
        os.close(ours)
        os.close(theirs)


def ask_fish(folder):
    asks = "".join(f"; echo (complete -C '{line}' | cut -f1)" for line in CASES)
    command = ["fish", "--no-config", "-c", f"source _hullwire; source _hullwired{asks}"]
    env = {"PATH": os.environ["PATH"], "HOME": str(folder / "home")}
    offers = subprocess.check_output(command, cwd=folder, env=env, text=True).splitlines()
    return {line: offer or line.split()[-1] for line, offer in zip(CASES, offers, strict=True)}


@pytest.mark.parametrize("shell", SHELLS)
def test_tab_completes_commands_flags_values_and_files(shell, tmp_path):
    (tmp_path / "level one.obj").touch()
    (tmp_path / "lake").mkdir()
    for program in ("hullwire", "hullwired"):
        (tmp_path / f"_{program}").write_text(script(program, shell.split()[0]))
    load = "source ./_hullwire; source ./_hullwired"
    setup = {"zsh": f"{COMPINIT}; {load}", "zsh by fpath": f"fpath+=($PWD); {COMPINIT}"}
    if shell == "fish":
        completed = ask_fish(tmp_path)
    else:
        completed = press_tab(SHELLS[shell], setup.get(shell, load), tmp_path)
    assert {line: word.rstrip("/") for line, word in completed.items()} == CASES


def test_every_flag_of_the_daemons_help_is_offered():
    usage = subprocess.check_output([BIN / "hullwired", "--help"], text=True)
    flags = set(re.findall(r"^  (?:-h,\s*)?(--[a-z-]+)", usage, re.MULTILINE))
    offered = re.findall(r"flags='(.*?)'", script("hullwired", "bash"))[0]
    assert len(flags) > 50 and set(offered.split()) == flags


@pytest.mark.parametrize(
    "command", ["shapes add a.obj --as", "collide a b --detail", "bench --workload"]
)
def test_the_words_offered_are_those_that_the_command_takes(offline, command):
    flag = command.split()[-1]
    offered = re.findall(rf" {flag}'[^)]*\) offer='(.*?)'", script("hullwire", "bash"))[0].split()
    refusal = offline.error(*command.split(), "?", code=2)
    listed = re.findall(r"(?:\w+, )*\w+ or \w+", refusal)[-1]
    assert set(offered) == set(re.split(r", | or ", listed))


def test_an_unknown_shell_is_refused(offline):
    assert "bash, zsh or fish" in offline.error("completion", "tcsh", code=2)
