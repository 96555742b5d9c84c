from collections import Counter
from fractions import Fraction

MOVES = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def exact_probability(n: int, k: int, row: int, column: int) -> Fraction:
    paths = Counter({(row, column): 1})
    for _ in range(k):
        longer = Counter()
        for (r, c), count in paths.items():
            for dr, dc in MOVES:
                if 0 <= r + dr < n and 0 <= c + dc < n:
                    longer[r + dr, c + dc] += count
        paths = longer
    return Fraction(sum(paths.values()), 8**k)


def knight_probability(n: int, k: int, row: int, column: int) -> float:
    return float(exact_probability(n, k, row, column))
