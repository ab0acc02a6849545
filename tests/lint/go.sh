#!/usr/bin/env bash
# gofmt and go vet on all Go code, and that go.mod is tidy. With --fix, only formats.
set -euo pipefail
cd "$(dirname "$0")/../../clients/go"
# shellcheck source=clients/go/toolchain.sh
source toolchain.sh

adapter=../../tests/benchmarks/adapters/go_client.go
[[ ${1-} != --fix ]] || exec gofmt -w . "$adapter"

unformatted=$(gofmt -l . "$adapter")
if [[ -n $unformatted ]]; then
  printf 'gofmt would change:\n%s\n' "$unformatted" >&2
  exit 1
fi
go mod tidy -diff
go vet ./...
go vet "$adapter"
