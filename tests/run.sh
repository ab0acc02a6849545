#!/usr/bin/env bash
# Installs what is missing, builds, and runs every test and linter.
# usage: tests/run.sh [--full | STAGE...]
set -euo pipefail
cd "$(dirname "$0")/.."

usual=(install unit suites asan lint tidy)
full=(install unit suites asan tsan lint seeds limits fuzz soak replicas store fetch clang arm64 conda grpcurl promtool tidy-all)
full+=(deployment packages image)

build() {
  # A sanitizer's added code makes GCC warn of faults that are not there.
  local strict=ON
  [[ $1 != ?san ]] || strict=OFF
  cmake --preset "$1" -DHULLWIRE_WERROR=$strict --log-level=WARNING >/dev/null
  cmake --build --preset "$1" --parallel "$(nproc)" --target all "${@:2}"
}
build_and_test() {
  build "$1"
  ctest --preset "$1" --parallel "$(nproc)"
}
# A preset's answers, run by the emulator that follows if any, against the release build's.
same_bits() {
  build release
  local expected found
  expected=$(build/release/test-bin/answer_digests)
  found=$("${@:2}" "build/$1/test-bin/answer_digests")
  diff <(echo "$expected") <(echo "$found")
}
pytest() { /usr/bin/python3 -m pytest -q "$@"; }
install() { deploy/install-packages.sh "$@"; }
need_micromamba() {
  command -v micromamba >/dev/null && return
  echo "error: the conda, grpcurl, deployment and image stages need micromamba on PATH" >&2
  exit 1
}
# The packages of a list, in build/NAME-env.
conda_environment() {
  need_micromamba
  local prefix=$PWD/build/$1-env verb=create
  cmp --silent "$2" "$prefix/list" && return
  [[ ! -d $prefix/conda-meta ]] || verb=install
  micromamba "$verb" --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
    --file "$2"
  cp "$2" "$prefix/list"
}
build_conda() { conda_environment conda deploy/conda-packages.txt; build conda; }

run_stage() {
  case $1 in
    install) install {deploy,tests,tests/benchmarks}/debian-packages.txt ;;
    unit) build_and_test release ;;
    suites)
      build release benchmarks
      # Each in a pytest of its own, since it has its own options and module names.
      dirname tests/*/test_*.py | uniq | sed 's|^|/usr/bin/python3 -m pytest -q |' |
        tests/side_by_side.sh
      ;;
    asan | tsan) build_and_test "$1" ;;
    lint) tests/lint/run.sh ;;
    tidy) build release benchmarks; /usr/bin/python3 tests/lint/tidy.py ;;
    tidy-all) build release benchmarks; /usr/bin/python3 tests/lint/tidy.py --all ;;
    limits) build release; pytest tests/daemon/slow_limits.py ;;
    fuzz) build asan; tests/fuzz/run.sh 60 ;;
    soak) build release; tests/soak/run.sh --minutes 4 ;;
    seeds)
      build release
      for seed in 1 2 3 4 5; do pytest tests/acceptance --seed "$seed"; done
      ;;
    replicas) build release; pytest tests/replicas/test_{faults,clients}.py ;;
    store) build release; pytest tests/store --slow --kills 200 ;;
    fetch) build release; pytest tests/package/slow_fetch.py ;;
    clang) build_and_test clang; same_bits clang ;;
    arm64) install tests/debian-packages-arm64.txt; build_and_test arm64; same_bits arm64 qemu-aarch64 ;;
    conda)
      build_conda
      pytest tests/acceptance --daemon build/conda/bin/hullwired
      ;;
    image) install tests/deploy/debian-packages.txt; build_conda; pytest tests/deploy/slow_image.py ;;
    packages)
      install tests/deploy/debian-packages.txt
      build release
      pytest tests/deploy/slow_packages.py
      ;;
    deployment)
      install tests/deploy/debian-packages.txt
      conda_environment deployment tests/deploy/conda-packages.txt
      /usr/bin/python3 -m venv build/deployment-tools
      build/deployment-tools/bin/pip install --quiet --disable-pip-version-check \
        -r tests/deploy/requirements.txt
      build release
      PATH=$PWD/build/deployment-env/bin:$PATH:$PWD/build/deployment-tools/bin \
        pytest tests/deploy/slow_validators.py
      ;;
    promtool)
      # Unpacked, because installing it would start its service.
      [[ -x build/prometheus/usr/bin/promtool ]] || (mkdir -p build/prometheus && cd build/prometheus &&
        apt-get -qq download prometheus && dpkg --extract prometheus_*.deb .)
      build release
      PATH=$PWD/build/prometheus/usr/bin:$PATH pytest tests/daemon/slow_prometheus.py
      ;;
    grpcurl)
      need_micromamba
      [[ -d build/grpcurl-env ]] || micromamba create --yes --quiet \
        --prefix "$PWD/build/grpcurl-env" --override-channels --channel conda-forge grpcurl=1.9
      build release
      PATH=$PWD/build/grpcurl-env/bin:$PATH pytest tests/other-languages/grpcurl
      ;;
  esac
}

case ${1-} in
  "") set -- "${usual[@]}" ;;
  --full) need_micromamba; set -- "${full[@]}" ;;
esac
for stage; do
  [[ " ${usual[*]} ${full[*]} " == *" $stage "* ]] && continue
  printf 'usage: tests/run.sh [--full | STAGE...]\n  usually: %s\n  --full:  %s\n' \
    "${usual[*]}" "${full[*]}"
  [[ $stage == --help ]] && exit 0 || exit 2
done
for stage; do
  echo "== $stage"
  started=$SECONDS
  run_stage "$stage"
  echo "== $stage passed in $((SECONDS - started)) s"
done
