#!/usr/bin/env bash
# Times hullwire beside its peers and prints the tables; --help lists the options.
# Jolt and Coal come from conda-forge, so the first run needs micromamba on PATH.
set -euo pipefail
project=$(cd "$(dirname "$0")/../.." && pwd)

"$project/deploy/install-packages.sh" "$project"/{deploy,tests/benchmarks}/debian-packages*.txt
PYTHONPATH=$project/tests/benchmarks:$project/tests/reference exec /usr/bin/python3 -m bench "$@"
