def median(values: list[int]) -> float:
    ordered = sorted(values)
    middle = len(ordered) // 2
    return ordered[middle] if len(ordered) % 2 else (ordered[middle - 1] + ordered[middle]) / 2


numbers = [int(word) for word in input("Numbers: ").split()]
print("The median is", median(numbers))


def spread(values: list[int]) -> int:
    return max(values) - min(values)
