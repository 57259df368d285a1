"""Times the Minesweeper coach beside ms_toollib and sgt-mines, and checks its answers with the first.

Needs `pip install ms_toollib` and Debian's `sgt-puzzles`. Run it from the project's root:

    python3 bench/mines_coach.py
"""

import importlib
import json
import os
import resource
import shutil
import statistics
import subprocess
import sys
import time
from typing import Any

PEER = importlib.import_module("ms_toollib")
COVERED = 10
BOARDS = 200

Rows = list[str]


def lab(*arguments: str) -> list[dict[str, Any]]:
    """The lines that a `lab mines` command prints."""
    cargo = [
        "cargo",
        "run",
        "--quiet",
        "--release",
        "--features",
        "lab",
        "--bin",
        "lab",
        "--",
    ]
    output = subprocess.check_output([*cargo, "mines", *arguments], text=True)
    return [json.loads(line) for line in output.splitlines()]


def summary(millis: list[float]) -> str:
    return f"median {statistics.median(millis):7.3f} ms, worst {max(millis):8.3f} ms"


def peer_odds(board: list[list[int]], mines: int) -> tuple[list[list[float]], float]:
    """ms_toollib's odds, and the least time of three runs, as the lab takes its own."""
    millis = []
    for _ in range(3):
        begun = time.perf_counter()
        odds, _ = PEER.cal_probability_onboard(board, mines)
        millis.append((time.perf_counter() - begun) * 1e3)
    return odds, min(millis)


def compare_odds() -> None:
    positions = lab("odds")
    theirs, difference = [], 0.0
    for position in positions:
        board = [
            [COVERED if c == "." else int(c) for c in row] for row in position["rows"]
        ]
        odds, millis = peer_odds(board, position["mines"])
        theirs.append(millis)
        for our_row, their_row in zip(position["probability"], odds, strict=True):
            pairs = zip(our_row, their_row, strict=True)
            difference = max(
                [difference, *(abs(a - b) for a, b in pairs if a is not None)]
            )
    print(
        f"Odds of {len(positions)} Expert positions; they differ by at most {difference:.0e}"
    )
    print("  parlour   ", summary([position["millis"] for position in positions]))
    print("  ms_toollib", summary(theirs))


def peer_finishes(rows: Rows, start: list[int]) -> bool:
    """Whether opening only what ms_toollib's odds call safe clears the board."""
    numbers = PEER.cal_board_numbers([[-(c == "*") for c in row] for row in rows])
    mines = "".join(rows).count("*")
    board = [[COVERED] * len(row) for row in rows]
    cells = [(r, c) for r, row in enumerate(rows) for c in range(len(row))]
    safe = [(start[0], start[1])]
    while safe:
        if any(rows[r][c] == "*" for r, c in safe):
            return False
        board = PEER.refresh_board(numbers, board, safe)
        odds, _ = PEER.cal_probability_onboard(board, mines)
        safe = [
            (r, c) for r, c in cells if board[r][c] == COVERED and odds[r][c] < 1e-12
        ]
    return sum(row.count(COVERED) for row in board) == mines


def sgt_millis(program: str, description: str) -> float:
    """The CPU time of one run of sgt-mines that makes one board."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(
        [program, "--generate", "1", description], check=True, capture_output=True
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) * 1e3


def compare_generators(program: str) -> None:
    # Starting the program is not part of its work, so the time for a trivial board comes off.
    launch = statistics.median(
        sgt_millis(program, f"4x4n1a#{seed}") for seed in range(50)
    )
    for mines in (99, 130, 170):
        boards = lab("no-guess", "--mines", str(mines), "--count", str(BOARDS))
        theirs = [
            sgt_millis(program, f"30x16n{mines}#{seed}") - launch
            for seed in range(BOARDS)
        ]
        bbbv = statistics.mean(board["bbbv"] for board in boards)
        plain = statistics.mean(board["random_bbbv"] for board in boards)
        print(
            f"No-guess 30x16 with {mines} mines; mean 3BV {bbbv:.0f} (random: {plain:.0f})"
        )
        print("  parlour   ", summary([board["millis"] for board in boards]))
        print("  sgt-mines ", summary(theirs))
        checked = boards[:30]
        finished = sum(
            peer_finishes(board["rows"], board["start"]) for board in checked
        )
        print(
            f"  ms_toollib's odds finish {finished} of {len(checked)} without a guess"
        )


def main() -> None:
    program = shutil.which(
        "sgt-mines", path=f"{os.environ['PATH']}{os.pathsep}/usr/games"
    )
    if program is None:
        sys.exit("sgt-mines is missing: install the package sgt-puzzles")
    compare_odds()
    compare_generators(program)


if __name__ == "__main__":
    main()
