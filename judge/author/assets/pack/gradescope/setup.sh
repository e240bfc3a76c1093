#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail
bundle=$(dirname "$(readlink -f "$0")")
[[ -e $bundle/judge.tar.gz ]] || bundle=/autograder/source

missing=()
read -ra packages <<<"@PACKAGES@"
for package in "${packages[@]}"; do
  [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
    missing+=("$package")
done
if ((${#missing[@]} > 0)); then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
fi

chmod 700 "$bundle"
export JUDGE_PROGRAM_DIR=$bundle/.program JUDGE_CACHE_DIR=$bundle/.cache
# A judge that cannot start should fail the build, not each student's submission.
sh "$bundle/judge" list -C "$bundle"
