#!/usr/bin/env bash
# Installs the packages of package-lock.json into node_modules, unless they are there.
set -euo pipefail
cd "$(dirname "$0")"

cmp -s package-lock.json node_modules/.installed && exit
command -v npm >/dev/null || ../../deploy/install-packages.sh <(echo npm)
npm ci --ignore-scripts --loglevel=error --no-audit --no-fund >&2
cp package-lock.json node_modules/.installed
