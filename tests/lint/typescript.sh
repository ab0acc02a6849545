#!/usr/bin/env bash
# prettier, tsc and eslint on all TypeScript and JavaScript. With --fix it only formats.
set -euo pipefail
cd "$(dirname "$0")/../.."
client=clients/typescript
sources=("$client" tests/benchmarks/adapters/*.mjs)

$client/dependencies.sh
PATH=$PWD/$client/node_modules/.bin:$PATH
style=(--config "$client/.prettierrc.json" --ignore-path "$client/.prettierignore" --log-level warn)
if [[ ${1-} == --fix ]]; then exec prettier "${style[@]}" --write "${sources[@]}"; fi

prettier "${style[@]}" --check "${sources[@]}"
# The others see the library through the declarations that the first one writes.
tsc --project $client
tsc --project $client/test --noEmit
tsc --project $client/tools
eslint --config $client/eslint.config.js --max-warnings 0 "${sources[@]}"
