#!/usr/bin/env bash
# The action's last step: run.sh, and then the job summary, annotations and outputs.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
reports=$(mktemp -d "$RUNNER_TEMP/judge-reports.XXXXXX")
echo "reports=$reports" >>"$GITHUB_OUTPUT"

# The log quotes students' text, which the runner must not take for commands.
token=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
echo "::stop-commands::$token"
status=0
"$here/../run.sh" "$reports" 2>&1 || status=$?
echo "::$token::"

if [[ -e $reports/report.json ]]; then
  # A page shows 20 summaries at most, and the merge has what the shards' would say.
  [[ -n ${JUDGE_SHARD:-} ]] || cat "$reports/summary.md" >>"$GITHUB_STEP_SUMMARY"
  # -I: a student's json.py in the current folder is not Python's own.
  python3 -I "$here/annotate.py" "$reports/report.json"
fi
exit "$status"
