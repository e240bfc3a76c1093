#!/usr/bin/env bash
# The pages of `judge serve`, in a real browser.
set -euo pipefail
scripts/need python3-selenium
# A machine that has Chrome and its driver, as hosted CI runners do, needs no other browser.
if ! command -v chromedriver >/dev/null; then
  scripts/need chromium chromium-driver
fi
exec /usr/bin/python3 -B tests/heavy/serve_browser.py "$@"
