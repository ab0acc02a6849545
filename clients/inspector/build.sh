#!/usr/bin/env bash
# Bundles the page into dist/, which is committed so that the daemon builds without Node.
# usage: clients/inspector/build.sh [FOLDER]   (to write there instead)
set -euo pipefail
inspector=$(dirname "$0")

"$inspector/dependencies.sh"
node "$inspector/tools/bundle.js" "${1:-$inspector/dist}"
