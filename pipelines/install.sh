#!/usr/bin/env bash
# Usage: install.sh FOLDER   prints the path of a judge: $JUDGE if that is set, else the one in
#                            FOLDER, which is built from this clone if a cache did not bring it.
#        install.sh --key    prints a name under which FOLDER can be cached.
set -euo pipefail
root=$(dirname "$(dirname "$(readlink -f "$0")")")

cache_key() {
  cd "$root"
  local digest
  digest=$({
    cat /etc/os-release
    find CMakeLists.txt cmake judge -type f -print0 | LC_ALL=C sort -z | xargs -0 sha256sum
  } | sha256sum)
  echo "judge-$(uname -m)-${digest:0:32}"
}

# The build's libraries go along, so that a later job has nothing to install.
build_into() {
  local folder=$1 library
  "$root/scripts/build"
  rm -rf "${folder:?}"/{bin,lib,key}
  mkdir -p "$folder"/{bin,lib}
  cp "$root"/build/bin/{judge,judge-runner} "$folder/bin"
  while read -r library; do
    [[ ${library##*/} == lib[cm].so.* ]] || cp "$library" "$folder/lib"
  done < <(ldd "$folder/bin/judge" | awk '$2 == "=>" { print $3 }')
  cat >"$folder/judge" <<'SCRIPT'
#!/bin/sh
here=$(dirname "$0")
LD_LIBRARY_PATH=$here/lib exec "$here/bin/judge" "$@"
SCRIPT
  chmod +x "$folder/judge"
  cache_key >"$folder/key"
}

if [[ $# != 1 ]]; then
  echo "usage: install.sh FOLDER | --key" >&2
  exit 2
elif [[ $1 == --key ]]; then
  cache_key
elif [[ -n ${JUDGE:-} ]]; then
  judge=$(command -v "$JUDGE") || {
    echo "there is no judge at $JUDGE" >&2
    exit 2
  }
  realpath "$judge"
else
  folder=$(realpath -m "$1")
  [[ -e $folder/key && $(<"$folder/key") == "$(cache_key)" ]] || build_into "$folder" >&2
  echo "$folder/judge"
fi
