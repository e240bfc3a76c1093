# The reference solution: what it prints for an input is that case's answer.
a, b = map(int, input().split())
print(a + b)
