# No while loop is needed.
words = input().split()
print(f"{' '.join(sorted(words, key=int))}")
