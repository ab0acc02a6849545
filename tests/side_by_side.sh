#!/usr/bin/env bash
# Runs each line of its input as a command, one on each core, and prints each one's output in one
# piece. All of them run, even after one has failed; those that did are named at the end.
set -euo pipefail

failures=$(mktemp)
trap 'rm -f "$failures"' EXIT

run_one() {
  local output verdict=passed
  output=$(mktemp)
  bash -c "$2" </dev/null >"$output" 2>&1 || { verdict=failed; echo "Failed: $2" >>"$1"; }
  echo "-- $2 $verdict in $SECONDS s" >>"$output"
  flock "$1" cat "$output"
  rm "$output"
}
export -f run_one

xargs --delimiter='\n' --max-args=1 --max-procs="$(nproc)" bash -c 'run_one "$@"' - "$failures"
cat "$failures" >&2
[[ ! -s $failures ]]
