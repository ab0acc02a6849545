#!/usr/bin/env bash
# Refreshes src/generated from the contract, or writes the same files to FOLDER.
# usage: clients/typescript/generate.sh [FOLDER]
set -euo pipefail
client=$(dirname "$0")

"$client/dependencies.sh"
node "$client/tools/generate.js" "${1:-$client/src/generated}"
