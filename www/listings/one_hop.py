MOVES = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def knight_probability(n: int, k: int, row: int, column: int) -> float:
    # This is right for one hop only, since it does not use k yet.
    landings = 0
    for dr, dc in MOVES:
        if 0 <= row + dr < n and 0 <= column + dc < n:
            landings += 1
    return landings / 8
