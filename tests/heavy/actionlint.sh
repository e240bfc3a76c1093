#!/usr/bin/env bash
# Lints the project's workflows, and those that it offers, against the action's real inputs.
set -euo pipefail
scripts/need shellcheck

PATH=$PATH:$PWD/build/actionlint/bin
if ! command -v actionlint >/dev/null; then
  if ! command -v micromamba >/dev/null; then
    echo "This check needs actionlint, or micromamba to install it from conda-forge." >&2
    exit 1
  fi
  micromamba create --quiet --yes --prefix "$PWD/build/actionlint" --channel conda-forge actionlint
fi

# actionlint checks the use of an action only if it is a local one, in a repository.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/.git" "$work/.github/workflows"
cp action.yml "$work"
[[ ! -d .github ]] || cp -r .github/. "$work/.github"
for workflow in pipelines/github/*.yml; do
  sed 's|uses: your-org/judge@.*|uses: ./|' "$workflow" >"$work/.github/workflows/offered-${workflow##*/}"
done
cd "$work"
actionlint
echo "$(find .github/workflows -type f | wc -l) workflows pass actionlint."
