#!/usr/bin/env bash
# The server behind the manual's proxy, on a disk that fills up, and restored from a backup.
set -euo pipefail
scripts/need bubblewrap nginx openssl sqlite3
PATH=$PATH:/usr/sbin JUDGE_CACHE_DIR=$PWD/build/test-cache PYTHONPATH=tests/serve \
  exec python3 -B tests/heavy/serve_hosting.py
