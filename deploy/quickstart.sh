#!/usr/bin/env bash
# Installs missing packages, builds, starts a daemon, runs the demo and says how to go on.
set -euo pipefail
cd "$(dirname "$0")/.."

if (($#)); then
  sed -n '2s/^# //p' deploy/quickstart.sh
  echo "usage: deploy/quickstart.sh"
  [[ $1 == --help ]] && exit 0 || exit 2
fi

deploy/install-packages.sh deploy/debian-packages.txt

echo "Building; the first time takes a few minutes."
cmake --preset release -DHULLWIRE_TESTS=OFF --log-level=WARNING >/dev/null
cmake --build --preset release --parallel "$(nproc)" --target hullwired hullwire

address=$(deploy/local-daemon.sh start)
inspector=$(deploy/local-daemon.sh inspector)
printf -v project %q "$PWD"
echo "A daemon is listening on $address. Stop it with: $project/deploy/local-daemon.sh stop"
echo
build/release/bin/hullwire --address "$address" demo

cat <<NEXT

The daemon is still running. Its inspector is at $inspector
To go on:

  export PATH=$project/build/release/bin:\$PATH HULLWIRE_ADDRESS=$address
  hullwire shapes add --name crate --box 0.5,0.5,0.5
  hullwire collide crate crate --pose-b 0,0.9,0
  hullwire demo --real-time --frames 36000    # and watch it at $inspector/#/scene
  hullwire --help

To stop it:

  $project/deploy/local-daemon.sh stop
NEXT
