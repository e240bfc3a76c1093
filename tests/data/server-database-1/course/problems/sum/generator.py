import random
import sys
random.seed(sys.argv[1])
print(random.randint(0, 200), random.randint(0, 200))
