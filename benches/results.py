"""The result of each game in a log, as a short script would find it. It trusts every row.

python3 results.py SEPARATOR LOG
"""

import csv
import sys

# A side's marks are nine bits, so one look into a table tells whether they hold a line.
LINES = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124]
HAS_LINE = [any(marks & line == line for line in LINES) for marks in range(512)]
BITS = {(str(row), str(col)): 1 << (3 * row + col) for row in range(3) for col in range(3)}


def results(separator: str, path: str) -> list[str]:
    found = []
    with open(path, newline="") as log:
        reader = csv.reader(log, delimiter=separator)
        header = next(reader)
        game, player, row, col = (header.index(name) for name in ("game", "player", "row", "col"))
        current, taken, marks = "", 0, {"X": 0, "O": 0}
        for fields in reader:
            if fields[game] != current:
                current, taken, marks = fields[game], 0, {"X": 0, "O": 0}
            side, bit = fields[player], BITS[fields[row], fields[col]]
            taken |= bit
            marks[side] |= bit
            if HAS_LINE[marks[side]]:
                found.append(side + " WINS!")
            elif taken == 0o777:
                found.append("DRAW")
    return found


print(*results(*sys.argv[1:]), sep="\n")
