#!/usr/bin/env bash
# Refreshes contract.binpb from proto/. The contract only grows, so this is needed only when the page
# wants something new. Packed columns become `bytes`, which have the same wire form and are read as
# typed arrays without a loop.
set -euo pipefail
cd "$(dirname "$0")/.."
twins=$(mktemp -d)
trap 'rm -r "$twins"' EXIT

cp -r ../../proto/hullwire "$twins"
find "$twins" -name '*.proto' -exec sed -Ei 's/repeated (double|float|fixed32) /bytes /' {} +
protoc -I"$twins" --include_imports --descriptor_set_out=contract.binpb \
  hullwire/v1/{collision,server,shapes}.proto hullwire/inspector/v1/inspector.proto
