# REFERENCE-SOURCE
import sys
print("REFERENCE-ERRORS", file=sys.stderr)
print(sum(map(int, input().split())))
