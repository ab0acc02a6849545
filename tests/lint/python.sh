#!/usr/bin/env bash
# Type-checks the Python client and its examples. ruff covers them with the rest of the Python.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tests/lint/tools.sh
clients/python/environment.sh

check=(mypy --no-error-summary --python-executable "$PWD/build/python-env/bin/python")
cd clients/python
"${check[@]}" src examples/robot_cell.py examples/game_server/*.py tests/typed_use.py
"${check[@]}" examples/conveyor/*.py
