#!/usr/bin/env bash
# Usage: run.sh OUT
# Grades or merges as the JUDGE_* variables in docs/pipelines.md say, writes the reports into the
# folder OUT, and exits as the judge does. Nothing that is graded has a say in how.
set -euo pipefail

refuse() {
  printf '%s\n  fix: %s\n' "$1" "$2" >&2
  exit 2
}

add_option() {
  [[ -z $2 ]] || options+=("$1=$2")
}

add_reports() {
  options+=(--report "$out/report.json" --report "markdown=$out/summary.md")
  [[ -z ${JUDGE_SHARD:-} ]] || return 0
  options+=(--report "junit=$out/junit.xml" --report "$out/report.html")
  [[ -n ${JUDGE_STUDENT:-} ]] || options+=(--report "$out/grades.csv" --feedback "$out/feedback")
}

merge() {
  local reports
  mapfile -d '' reports < <(find "$path" -name report.json -print0 | sort -z)
  ((${#reports[@]} > 0)) || refuse "there is no report.json in $path" "check that the shards ran"
  exec "$judge" merge "${reports[@]}" "${options[@]}"
}

grade() {
  # Left to itself the judge would take the nearest problems/, which a student can supply.
  [[ -n ${JUDGE_COURSE:-} ]] || refuse "no course is named" "set the course to its folder"
  local course
  course=$(realpath -m -- "$JUDGE_COURSE")
  if [[ $course/ == "$path"/* || $(realpath -ms -- "$JUDGE_COURSE")/ == "$path"/* ]]; then
    refuse "the course lies inside what is graded, where a student could change it" \
      "check the two out side by side"
  fi
  options+=(-C "$course")
  add_option --student "${JUDGE_STUDENT:-}"
  add_option --assignment "${JUDGE_ASSIGNMENT:-}"
  add_option --problem "${JUDGE_PROBLEM:-}"
  add_option --roster "${JUDGE_ROSTER:+$(realpath -m -- "$JUDGE_ROSTER")}"
  add_option --layout "${JUDGE_LAYOUT:-}"
  add_option --shard "${JUDGE_SHARD:-}"
  add_option --sandbox "${JUDGE_SANDBOX:-}"
  # Paths in the reports are then the repository's own, and the same in every shard.
  if [[ -d $path ]]; then
    cd "$path"
    exec "$judge" grade . "${options[@]}"
  fi
  cd "$(dirname "$path")"
  exec "$judge" grade "./${path##*/}" "${options[@]}"
}

[[ $# == 1 ]] || refuse "run.sh takes one argument" "name the folder for the reports"
[[ -n ${JUDGE_PATH:-} ]] || refuse "no path is named" "set the path to what is to be graded"
[[ -e $JUDGE_PATH ]] || refuse "there is no $JUDGE_PATH" "check it out or download it first"
path=$(realpath -- "$JUDGE_PATH")
if [[ -n ${JUDGE_STUDENT:-} && $JUDGE_PATH != /* &&
  $path != "$(cd -P . && realpath -s -- "$JUDGE_PATH")" ]]; then
  refuse "$JUDGE_PATH leads through a symbolic link" "make it a real folder"
fi
judge=${JUDGE:-judge}
out=$(realpath -m -- "$1")
mkdir -p "$out"

options=()
add_option --pass-mark "${JUDGE_PASS_MARK:-}"
add_reports
case ${JUDGE_COMMAND:-grade} in
  grade) grade ;;
  merge) merge ;;
  *) refuse "there is no command \"$JUDGE_COMMAND\"" "use grade or merge" ;;
esac
