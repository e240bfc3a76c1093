#!/usr/bin/env bash
# Usage: slurm.sh [--shards N] [--only LIST] OUT GRADE-ARGUMENT...
# Submits a job array that grades a class in N shards (default 8), and a job that merges them into
# the folder OUT. --only 3,5 runs just those shards again, and the merge. Prints the merge's job id.
#
#   pipelines/slurm.sh --shards 16 results class.zip -C ~/course --assignment hw1
#
# $JUDGE names the judge if it is not on PATH. sbatch's own variables, such as SBATCH_PARTITION and
# SBATCH_TIMELIMIT, apply; what every node reads and writes has to be on a shared file system.
#SBATCH --ntasks=1
set -euo pipefail

usage() {
  echo "usage: slurm.sh [--shards N] [--only LIST] OUT GRADE-ARGUMENT..." >&2
  exit 2
}

# The total is an argument, since SLURM_ARRAY_TASK_COUNT shrinks when a part is run again.
grade_shard() {
  local shards=$1 out=$2 status=0
  shift 2
  "$JUDGE" grade "$@" --shard "$SLURM_ARRAY_TASK_ID/$shards" \
    --report "$out/shards/$SLURM_ARRAY_TASK_ID.json" || status=$?
  # 1 only says that a student failed.
  ((status <= 1)) || exit "$status"
}

merge_shards() {
  local out=$1
  "$JUDGE" merge "$out"/shards/*.json --pass-mark 0 --report "$out/report.json" \
    --report "$out/grades.csv" --report "$out/report.html" --feedback "$out/feedback"
}

submit() {
  local shards=8 only="" out array index
  while [[ $# -ge 2 && $1 == --* ]]; do
    case $1 in
      --shards) shards=$2 ;;
      --only) only=$2 ;;
      *) usage ;;
    esac
    shift 2
  done
  [[ $# -ge 2 && $shards =~ ^[1-9][0-9]*$ && $only =~ ^([1-9][0-9]*(,[1-9][0-9]*)*)?$ ]] || usage
  out=$(realpath -m -- "$1")
  shift
  JUDGE=$(command -v "${JUDGE:-judge}") || {
    echo "cannot find the judge: put it on PATH, or set JUDGE" >&2
    exit 2
  }
  JUDGE=$(realpath "$JUDGE")
  export JUDGE
  # A mistake in the arguments shows now, and not after a wait in the queue.
  "$JUDGE" grade "$@" --dry-run >/dev/null

  # An earlier run's report must not stand in for a shard that fails.
  mkdir -p "$out"/{shards,logs}
  [[ -n $only ]] || rm -f "$out"/shards/*.json
  for index in ${only//,/ }; do rm -f "$out/shards/$index.json"; done
  rm -f "$out"/{report.json,grades.csv,report.html}

  local logs=${out//%/%%}/logs
  array=$(sbatch --parsable --export=ALL --job-name=judge --array="${only:-1-$shards}" \
    --output="$logs/shard-%a.log" "$0" --as-shard "$shards" "$out" "$@")
  sbatch --parsable --export=ALL --job-name=judge-merge --dependency="afterany:${array%%;*}" \
    --output="$logs/merge.log" "$0" --as-merge "$out"
}

case ${1:-} in
  --as-shard) grade_shard "${@:2}" ;;
  --as-merge) merge_shards "$2" ;;
  *) submit "$@" ;;
esac
