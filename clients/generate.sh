#!/usr/bin/env bash
# Refreshes every client's generated code from proto/.
set -euo pipefail
cd "$(dirname "$0")"
shopt -s nullglob

for script in */generate.sh; do
  echo "== clients/$script"
  "./$script"
done
