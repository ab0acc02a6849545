#!/usr/bin/env bash
# Runs fuzzers one after another, from their seeds, past findings and what earlier runs have kept.
# usage: tests/fuzz/run.sh SECONDS_EACH [archive|collide|record|scene|shape]...
# First: cmake --preset asan && cmake --build --preset asan --target fuzzers
set -euo pipefail
cd "$(dirname "$0")/../.."

seconds=${1:?usage: tests/fuzz/run.sh SECONDS_EACH [NAME]...}
shift
(($# > 0)) || set -- archive collide record scene shape
for name; do
  kept=build/asan/fuzz/$name
  mkdir -p "$kept/corpus"
  found=tests/fuzz/found/$name
  [[ -d $found ]] || found=$kept/corpus
  echo "== fuzzing $name for $seconds s; an input that fails is saved in $kept"
  "build/asan/test-bin/fuzz_$name" "--seeds=$kept/corpus" "-max_total_time=$seconds" -max_len=8192 \
    -timeout=120 -malloc_limit_mb=256 -verbosity=0 -print_final_stats=1 "-artifact_prefix=$kept/" \
    "$kept/corpus" "$found"
done
