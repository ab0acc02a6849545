# shellcheck shell=bash
# Sourced: puts a Go that is new enough for this module on PATH. That is the machine's own if it
# will do. Otherwise an older Go fetches a pinned release and checks it against Go's checksum
# database. Debian 12's Go 1.19 cannot do even that, so one from its backports is unpacked first.

go_release=go1.27.3
go_backport=golang-1.23
go_module=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
go_tools=$go_module/../../build/go-tools

go_is_at_least() {
  local version
  version=$(cd / && GOTOOLCHAIN=local go env GOVERSION 2>/dev/null) &&
    printf 'go%s\n%s\n' "$1" "$version" | sort --version-sort --check=quiet
}

# With lists of its own, so that it needs no root and leaves the system's apt as it was.
unpack_go_backport() (
  set -e
  echo "Unpacking $go_backport from Debian's backports into build/go-tools" >&2
  # shellcheck disable=SC2016  # apt expands it
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Release: bookworm' |
    sed -n 1p)
  if [[ -z $mirror ]]; then
    echo "error: clients/go needs Go 1.21 or later on PATH, or Debian 12's package sources" >&2
    exit 1
  fi
  mkdir -p "$go_tools"
  scratch=$(mktemp -d -p "$go_tools")
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch"
  mkdir -p lists/partial
  keys=/usr/share/keyrings/debian-archive-keyring.gpg
  echo "deb [signed-by=$keys] $mirror bookworm-backports main" >backports.list
  apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/backports.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD" -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update >&2
  "${apt[@]}" download "$go_backport-go" "$go_backport-src" >&2
  for package in *.deb; do dpkg-deb --extract "$package" root; done
  mv root "$go_tools/$go_backport"
)

if ! go_is_at_least "$(sed -n 's/^go //p' "$go_module/go.mod")"; then
  unset GOROOT
  go_fetcher=go
  if ! go_is_at_least 1.21; then
    [[ -d $go_tools/$go_backport ]] || unpack_go_backport
    go_fetcher=$go_tools/$go_backport/usr/lib/${go_backport/lang/}/bin/go
  fi
  go_root=$(cd / && GOTOOLCHAIN=$go_release "$go_fetcher" env GOROOT)
  PATH=$go_root/bin:$PATH
fi
