#!/usr/bin/env bash
# Installs the packages of package-lock.json unless they are there, and writes src/generated.
set -euo pipefail
cd "$(dirname "$0")"

if ! cmp -s package-lock.json node_modules/.installed; then
  command -v npm >/dev/null || ../../deploy/install-packages.sh <(echo npm)
  npm ci --ignore-scripts --loglevel=error --no-audit --no-fund >&2
  cp package-lock.json node_modules/.installed
fi
cmp -s contract.binpb src/generated/.source && exit
rm -rf src/generated && mkdir src/generated
protoc --descriptor_set_in=contract.binpb --plugin=node_modules/.bin/protoc-gen-es \
  --es_out=target=ts:src/generated \
  hullwire/v1/{collision,geometry,scenes,server,shapes,simulation}.proto \
  hullwire/inspector/v1/inspector.proto
cp contract.binpb src/generated/.source
