#!/usr/bin/env bash
# Runs the built daemon in the background, apart from any other, and prints its address.
# `inspector` prints the address of its page, which is always on loopback.
# usage: deploy/local-daemon.sh start [HOST:PORT] | inspector | stop
set -euo pipefail
project=$(cd "$(dirname "$0")/.." && pwd)
# Holds its shapes, its log and its process id.
state=${HULLWIRE_LOCAL_DIR:-$project/build/local-daemon}

# A process id may have passed to another program, so the command line must match too.
running() { [[ -s $state/pid ]] && grep -qsF -- "$state/data" "/proc/$(<"$state/pid")/cmdline"; }

stop() {
  running || return 0
  kill "$(<"$state/pid")"
  for _ in {1..600}; do
    running || return 0
    sleep 0.1
  done
  echo "error: process $(<"$state/pid") has not stopped; see $state/log" >&2
  exit 1
}

start() {
  mkdir -p "$state"
  : >"$state/log"
  # In a session of its own, it outlives the terminal and its Ctrl-C.
  setsid "$project/build/release/bin/hullwired" --listen "$1" --data-dir "$state/data" \
    --http-listen "127.0.0.1:$2" </dev/null >>"$state/log" 2>&1 &
  echo $! >"$state/pid"
  while kill -0 $! 2>/dev/null; do
    grep -m1 -oP 'listening on \K\S+:\d+' "$state/log" && return
    sleep 0.1
  done
  return 1
}

case ${1-} in
  start)
    wanted=${2:-127.0.0.1:7447}
    stop
    # The page has its usual port only beside the daemon's usual one, and if it is free.
    [[ -z ${2-} ]] && start "$wanted" 7448 && exit
    start "$wanted" 0 && exit
    printf '%s\nTrying a free port instead.\n' "$(<"$state/log")" >&2
    start "${wanted%:*}:0" 0 || { cat "$state/log" >&2 && exit 1; }
    ;;
  inspector)
    running || { echo "error: the daemon is not running" >&2 && exit 1; }
    grep -m1 -oP 'serving HTTP on \K\S+' "$state/log"
    ;;
  stop) stop ;;
  *) echo "usage: $0 start [HOST:PORT] | inspector | stop" >&2 && exit 2 ;;
esac
