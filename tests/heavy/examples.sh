#!/usr/bin/env bash
# The examples course verifies, and its bundles grade as the course itself does.
set -euo pipefail

export JUDGE_CACHE_DIR=$PWD/build/test-cache
build/bin/judge verify -C examples
python3 tests/heavy/examples.py "$PWD/build/bin/judge"
