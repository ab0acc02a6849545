#!/usr/bin/env bash
# prettier, tsc and eslint on the inspector. With --fix it only formats.
set -euo pipefail
cd "$(dirname "$0")/../../clients/inspector"

./dependencies.sh
PATH=$PWD/node_modules/.bin:$PATH
if [[ ${1-} == --fix ]]; then exec prettier --log-level warn --write .; fi

prettier --log-level warn --check .
tsc
eslint --max-warnings 0 .
