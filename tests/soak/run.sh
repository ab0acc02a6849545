#!/usr/bin/env bash
# usage: tests/soak/run.sh [--minutes 30] [--streams 1000] [--daemon PATH] [-- DAEMON_FLAG...]
set -euo pipefail
tests=$(dirname "$0")/..
PYTHONPATH=$tests/acceptance:$tests/reference OPENBLAS_NUM_THREADS=1 \
  exec /usr/bin/python3 "$tests/soak/soak.py" "$@"
