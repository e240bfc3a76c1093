#!/bin/bash
# Checks that the JSON Schemas and the loader accept and refuse the same files.
set -euo pipefail
scripts/need python3-jsonschema python3-yaml
exec /usr/bin/python3 tests/heavy/schemas.py build/bin/judge
