#!/usr/bin/env bash
# The same programs get the same verdicts from this machine's compilers and from newer ones.
set -euo pipefail
scripts/need python3 pypy3

# install FOLDER PACKAGE...
install() {
  [[ ! -e $1/complete ]] || return 0
  if ! command -v micromamba >/dev/null; then
    echo "This check needs micromamba, to install newer compilers from conda-forge." >&2
    exit 1
  fi
  rm -rf "$1"
  micromamba create --quiet --yes --prefix "$1" --channel conda-forge "${@:2}"
  touch "$1/complete"
}

newer=$PWD/build/toolchains/newer
newest=$PWD/build/toolchains/newest
install "$newer" python=3.12
install "$newest" gcc=14 gxx=14 openjdk=25 python=3.13
python3 tests/heavy/toolchains.py build/bin/judge "$newer/bin" "$newest/bin"
python3 tests/heavy/fork_server.py build/bin/judge /usr/bin "$newer/bin" "$newest/bin"
