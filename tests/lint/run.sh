#!/usr/bin/env bash
# Every linter but clang-tidy, which needs a build. All of them run, even after one has failed.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tests/lint/tools.sh

# Folder by folder, since module names repeat between suites.
mypy_on_tests() {
  local folder sources status=0
  for folder in tests/*/; do
    sources=$(find "$folder" -name '*.py' ! -name 'test_*' ! -name 'slow_*' ! -name conftest.py)
    [[ -z $sources ]] || xargs mypy --no-error-summary <<<"$sources" || status=1
  done
  return $status
}
export -f on_cpp on_scripts mypy_on_tests

linters=(
  tests/lint/{go,typescript,inspector,python}.sh
  # These two share mypy's cache.
  "mypy_on_tests && tests/lint/csharp.sh"
  "on_cpp clang-format-19 --dry-run --Werror"
  "on_scripts shellcheck --external-sources"
  "ruff check --quiet"
  "ruff format --quiet --diff"
  "buf lint"
)
[[ ! -d ../shared/contract ]] || linters+=("buf breaking --against ../shared/contract")

if ! printf '%s\n' "${linters[@]}" | tests/side_by_side.sh; then
  echo "tests/format.sh mends what is only a matter of format." >&2
  exit 1
fi
echo "The linters found nothing."
