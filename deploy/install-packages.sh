#!/usr/bin/env bash
# Installs those packages of the given lists that are missing, and says so first.
# usage: deploy/install-packages.sh LIST...
set -euo pipefail

names=$(sed -E 's/#.*//; s/\s//g; /^$/d' "$@" | sort -u)
mapfile -t wanted <<<"$names"

if ! command -v apt-get >/dev/null; then
  echo "This system has no apt-get, so nothing is installed. If the build fails, install your" >&2
  echo "system's equivalents of these Debian packages: ${wanted[*]}" >&2
  exit 0
fi

missing=()
for package in "${wanted[@]}"; do
  # A bare name means the machine's own architecture, though another's may be installed too.
  [[ $package == *:* ]] && exact=$package || exact=$package:$(dpkg --print-architecture)
  states=$(dpkg-query -Wf '${db:Status-Status}\n' "$exact" "${package%:*}:all" 2>/dev/null || true)
  grep -qx installed <<<"$states" || missing+=("$package")
done
((${#missing[@]})) || exit 0

echo "Installing with apt-get: ${missing[*]}" >&2
as_root=()
if ((EUID != 0)); then
  if ! command -v sudo >/dev/null; then
    echo "error: that needs root or sudo. Have those packages installed, then run this again." >&2
    exit 1
  fi
  as_root=(sudo)
fi
for package in "${missing[@]}"; do
  [[ $package != *:* ]] || "${as_root[@]}" dpkg --add-architecture "${package#*:}"
done
apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
# One unreachable source must not stop packages that come from the others.
"${apt[@]}" update >&2 || true
"${apt[@]}" install --no-install-recommends "${missing[@]}" >&2
