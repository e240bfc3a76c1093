#!/usr/bin/env bash
# Usage: loop.sh PROGRAM CASES [WRAPPER...]
# Grading as it is done without a judge. Prints how many of the cases in the folder CASES pass.
# The variable LIMIT is the time limit in seconds.
program=$1 cases=$2
shift 2
passed=0
for input in "$cases"/*.in; do
  if timeout "${LIMIT:-2}" "$@" "$program" <"$input" >"$program.out" &&
    diff -qb "$program.out" "${input%.in}.ans" >/dev/null; then
    passed=$((passed + 1))
  fi
done
echo "$passed"
