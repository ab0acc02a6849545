#!/usr/bin/env bash
# Compiles proto/ into the descriptors from which the client builds its messages.
# usage: generate.sh [OUTPUT]
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
output=$(realpath "${1:-$here/src/hullwire/_wire/contract.binpb}")

cd "$here/../../proto"
protoc --proto_path=. --descriptor_set_out="$output" hullwire/v1/*.proto
