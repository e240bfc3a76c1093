#!/bin/sh
# Runs the judge that came with this bundle, unpacking it the first time.
set -eu
here=$(dirname "$(readlink -f "$0")")
programs=${JUDGE_PROGRAM_DIR:-${XDG_CACHE_HOME:-${HOME:-/tmp}/.cache}/judge-programs}
program=$programs/@DIGEST@

if [ "$(uname -sm)" != "Linux @PROCESSOR@" ]; then
  echo "This judge runs on Linux for @PROCESSOR@, not on $(uname -sm)." >&2
  echo "  fix: use WSL2 or the dev container, or install judge on this machine" >&2
  exit 3
fi

if [ ! -d "$program" ]; then
  mkdir -p "$programs" || exit 3
  unpacked=$(mktemp -d "$program.XXXXXX") || exit 3
  tar -xzf "$here/judge.tar.gz" -C "$unpacked" --no-same-owner || exit 3
  # Another run may have got there first.
  mv -T "$unpacked" "$program" 2>/dev/null || rm -rf "$unpacked"
fi

export LD_LIBRARY_PATH="$program/lib/judge"
if [ -e "$program/bin/loader" ] && ! "$program/bin/judge" --version >/dev/null 2>&1; then
  # This machine's C library is older than the one that the judge was built with.
  exec "$program/bin/loader" --library-path "$program/lib/glibc:$program/lib/judge" \
    "$program/bin/judge" "$@"
fi
exec "$program/bin/judge" "$@"
