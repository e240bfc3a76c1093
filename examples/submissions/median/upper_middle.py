def median(values: list[int]) -> float:
    return sorted(values)[len(values) // 2]


def spread(values: list[int]) -> int:
    return max(values) - min(values)
