# Right: breadth-first search over mirror places, in Python.

def solve(house, door):
    size = len(house)
    sources = [(*door, 0)]
    for start_row, start_col, mirrors in sources:
        for row_step, col_step in (-1, 0), (0, 1), (1, 0), (0, -1):
            row, col = start_row + row_step, start_col + col_step
            while 0 <= row < size and 0 <= col < size and house[row][col] != "*":
                if house[row][col] == "#" and (row, col) != door:
                    return mirrors
                if house[row][col] == "!":
                    house[row][col] = "."
                    sources.append((row, col, mirrors + 1))
                row, col = row + row_step, col + col_step
    return -1


def main():
    house = [list(input()) for _ in range(int(input()))]
    door = next((row, cells.index("#")) for row, cells in enumerate(house) if "#" in cells)
    print(solve(house, door))


main()
