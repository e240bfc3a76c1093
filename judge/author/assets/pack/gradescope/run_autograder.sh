#!/usr/bin/env bash
# Gradescope copies this to /autograder and runs it, as root, for each submission.
set -euo pipefail
top=$(dirname "$(readlink -f "$0")")
[[ -d $top/submission ]] || top=$(dirname "$top")
[[ -d $top/submission ]] || top=/autograder
bundle=$top/source
results=$top/results/results.json

# Landlock may be missing here. The judge then runs compilers and submissions as another user, and
# these modes keep the answers, the results and earlier submissions from them.
mkdir -p "$top/results"
chmod go-rwx "$bundle" "$top/results" "$top/submission"
[[ ! -e $top/submission_metadata.json ]] || chmod go-rwx "$top/submission_metadata.json"
rm -f "$results"

export JUDGE_PROGRAM_DIR=$bundle/.program JUDGE_CACHE_DIR=$bundle/.cache
cd "$top/submission"
# One job: the container shows all of its host's cores, but gets a part of one and little memory.
status=0
sh "$bundle/judge" grade . -C "$bundle" --assignment @ASSIGNMENT@ --student student \
  --sandbox best-effort -j 1 --report "gradescope=$results" || status=$?

# 1 is a submission that failed. After anything worse, results.json is absent or has no score.
((status <= 1)) || exit "$status"
