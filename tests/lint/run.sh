#!/usr/bin/env bash
# Every linter but clang-tidy, which needs a build. All of them run, even after one has failed.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tests/lint/tools.sh

failed=()
on_cpp clang-format-19 --dry-run --Werror || failed+=(clang-format)
on_scripts shellcheck --external-sources || failed+=(shellcheck)
ruff check --quiet || failed+=("ruff check")
ruff format --quiet --diff || failed+=("ruff format")
tests/lint/csharp.sh || failed+=(csharp)
tests/lint/go.sh || failed+=(go)
tests/lint/typescript.sh || failed+=(typescript)
tests/lint/inspector.sh || failed+=(inspector)
tests/lint/python.sh || failed+=(python)
buf lint || failed+=("buf lint")
if [[ -d ../shared/contract ]]; then
  buf breaking --against ../shared/contract || failed+=("buf breaking")
fi
# Folder by folder, since module names repeat between suites.
for folder in tests/*/; do
  sources=$(find "$folder" -name '*.py' ! -name 'test_*' ! -name 'slow_*' ! -name conftest.py)
  [[ -z $sources ]] || xargs mypy --no-error-summary <<<"$sources" || failed+=("mypy $folder")
done

if ((${#failed[@]})); then
  printf 'Failed: %s\n' "${failed[@]}" >&2
  echo "tests/format.sh mends what is only a matter of format." >&2
  exit 1
fi
echo "The linters found nothing."
