#!/usr/bin/env bash
# Every report format, read back by other people's parsers.
set -euo pipefail
scripts/need python3 cmark-gfm
exec /usr/bin/python3 -B tests/heavy/readback.py
