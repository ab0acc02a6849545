#!/usr/bin/env bash
# Refreshes the Go client's generated code from proto/.
# usage: clients/go/generate.sh [FOLDER]   (to write there instead of into the module)
set -euo pipefail
out=$(realpath "${1-$(dirname "$0")}")
cd "$(dirname "$0")"
# shellcheck source=clients/go/toolchain.sh
source toolchain.sh

(cd ../../proto && protoc --include_source_info --descriptor_set_out=/dev/stdout hullwire/v1/*.proto) |
  go run ./internal/generate "$out"
