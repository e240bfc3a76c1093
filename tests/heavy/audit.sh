#!/usr/bin/env bash
# The bundled test sets miss none of the mistakes that `judge audit` plants.
set -euo pipefail

for folder in problems/*/; do
  build/bin/judge audit "$(basename "$folder")" --budget 5
done
