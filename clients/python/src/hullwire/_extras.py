"""Imports what only an extra installs."""

import importlib
from typing import Any


def require(module: str, extra: str) -> Any:
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        message = f"this needs {error.name}; install hullwire with its [{extra}] extra"
        raise ModuleNotFoundError(message, name=error.name) from error
