#!/usr/bin/env bash
# The scripts that make the C# client. Its tests compile the C# with warnings as errors.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tests/lint/tools.sh

shellcheck clients/csharp/generate.sh
mypy --no-error-summary clients/c/*.py clients/csharp/*.py
