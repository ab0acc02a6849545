#!/usr/bin/env bash
# Installs this client in place, with its extras and what its tests need, into build/python-env.
set -euo pipefail
cd "$(dirname "$0")"
environment=$(realpath ../..)/build/python-env
tools=(matplotlib pytest python-fcl types-grpcio types-protobuf)

wanted=$(pwd -P && cat environment.sh pyproject.toml tests/constraints.txt)
[[ $wanted != "$(cat "$environment/installed" 2>/dev/null)" ]] || exit 0
echo "Installing the Python client's dependencies into build/python-env" >&2
/usr/bin/python3 -m venv --clear "$environment"
PIP_CONSTRAINT=tests/constraints.txt "$environment/bin/pip" install --quiet --no-compile \
  --disable-pip-version-check --editable '.[robots,coacd]' "${tools[@]}"
echo "$wanted" >"$environment/installed"
