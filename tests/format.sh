#!/usr/bin/env bash
# Formats the C++ and the Python in place.
set -euo pipefail
cd "$(dirname "$0")/.."
tests/run.sh install
source tests/lint/tools.sh

on_cpp clang-format-19 -i
ruff check --quiet --select I --fix
ruff format --quiet
tests/lint/go.sh --fix
tests/lint/typescript.sh --fix
tests/lint/inspector.sh --fix
