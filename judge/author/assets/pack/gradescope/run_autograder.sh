#!/usr/bin/env bash
# Gradescope copies this to /autograder and runs it, as root, for each submission.
set -euo pipefail
top=$(dirname "$(readlink -f "$0")")
[[ -d $top/submission ]] || top=$(dirname "$top")
[[ -d $top/submission ]] || top=/autograder
bundle=$top/source
results=$top/results/results.json

# shellcheck source=judge/author/assets/pack/gradescope/prepare.sh
source "$bundle/prepare.sh"

# Like the bundle, the results and earlier submissions are kept from the user that runs programs.
mkdir -p "$top/results"
chmod go-rwx "$top/results" "$top/submission"
[[ ! -e $top/submission_metadata.json ]] || chmod go-rwx "$top/submission_metadata.json"
rm -f "$results"

cd "$top/submission"
# One job: the container shows all of its host's cores, but gets a part of one and little memory.
status=0
sh "$bundle/judge" grade . -C "$bundle" --assignment @ASSIGNMENT@ --student student \
  --sandbox best-effort -j 1 --stop-after @SECONDS@ --report "gradescope=$results" || status=$?

# 1 is a submission that failed. After anything worse, results.json is absent or has no score.
((status <= 1)) || exit "$status"
