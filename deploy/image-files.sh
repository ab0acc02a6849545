#!/usr/bin/env bash
# Gathers what the image adds to its base: the programs of a build, and the libraries that they load.
# usage: deploy/image-files.sh BUILD ROOT
set -euo pipefail
build=$1 prefix=$2/usr/local
glibc='^(ld-linux|lib(anl|c|dl|m|mvec|pthread|resolv|rt|util)\.so)'

cmake --install "$build" --component programs --strip --prefix "$prefix" >/dev/null
mkdir -p "$prefix/lib/hullwire"
ldd "$build"/bin/hullwire{,d} |
  awk -v glibc="$glibc" '$2 == "=>" && $1 !~ glibc && !seen[$1]++ {print $3}' |
  xargs cp --dereference --target-directory "$prefix/lib/hullwire"
# Unlike a RUNPATH, an RPATH also serves the libraries' own needs.
patchelf --force-rpath --set-rpath "\$ORIGIN/../lib/hullwire" "$prefix"/bin/*
install -D -m 644 -t "$2/etc/ssl/certs" /etc/ssl/certs/ca-certificates.crt
install -D -m 644 -t "$prefix/share/doc/hullwire" "$(dirname "$0")/../LICENSE"
