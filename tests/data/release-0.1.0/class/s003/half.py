import sys

sys.stderr.write("not written yet\n")
sys.exit(3)
