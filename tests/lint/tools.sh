# shellcheck shell=bash
# Sourced from the project's root: installs the linters that Debian lacks into build/tools/, from
# their makers' packages, and puts them on PATH.

buf_package=@bufbuild/buf@1.75.0
tools=$PWD/build/tools

wanted=$(cat tests/lint/requirements.txt && echo "$buf_package")
if [[ $wanted != "$(cat "$tools/installed" 2>/dev/null)" ]]; then
  echo "Installing ruff, mypy and buf into build/tools" >&2
  # The system's packages show through, so that mypy sees the NumPy that the tests run on.
  /usr/bin/python3 -m venv --clear --system-site-packages "$tools"
  "$tools/bin/pip" install --quiet --disable-pip-version-check -r tests/lint/requirements.txt
  command -v npm >/dev/null || deploy/install-packages.sh <(echo npm)
  npm install --loglevel=error --no-audit --no-fund --prefix "$tools" "$buf_package" >/dev/null
  echo "$wanted" >"$tools/installed"
fi
PATH=$tools/bin:$tools/node_modules/.bin:$PATH

# Run a command on every such file. They do not ask git, so that they work in an archive too.
on_cpp() {
  find core server clients tests -name node_modules -prune -o \
    \( -name '*.cc' -o -name '*.h' -o -path 'clients/c/*.c' \) -exec "$@" {} +
}
on_scripts() {
  find .ci clients deploy tests -name node_modules -prune -o \
    \( -name '*.sh' -o -path .ci/run \) -exec "$@" {} +
}
