"""Reads the C headers, for the C# bindings' generator and for the tests of the ABI."""

import re
from pathlib import Path
from typing import NamedTuple

HEADERS = ["values.h", "client.h", "shapes.h", "collision.h", "queries.h"]
HEADERS += ["simulation.h", "joints.h", "wheels.h", "scenes.h"]


class Variable(NamedTuple):
    type: str
    name: str


class Function(NamedTuple):
    returns: str
    name: str
    parameters: list[Variable]


def _variables(text: str, separator: str) -> list[Variable]:
    declared = [part.split() for part in text.split(separator) if part.strip() not in ("", "void")]
    return [Variable(" ".join(words[:-1]), words[-1]) for words in declared]


_text = "".join(Path(__file__).with_name(header).read_text() for header in HEADERS)
_code = re.sub(r"//.*|^#.*", "", _text, flags=re.MULTILINE)

HANDLES: list[str] = re.findall(r"typedef struct (\w+) \1;", _code)
CONSTANTS: dict[str, str] = dict(re.findall(r"(HW_\w+) = (\d+),", _code))
STRUCTS = {
    name: _variables(body, ";")
    for name, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", _code, re.DOTALL)
}
FUNCTIONS = [
    Function(returns, name, _variables(parameters, ","))
    for returns, name, parameters in re.findall(r"HW_API ([^(]+?)\s+(\w+)\(([^)]*)\);", _code)
]
