#!/usr/bin/env python3
"""Walks to the nearest diamond, then to the exit. Usage: bot.py ./gp LEVEL"""
import json
import subprocess
import sys

MOVES: dict[str, tuple[int, int]] = {"8": (-1, 0), "6": (0, 1), "2": (1, 0), "4": (0, -1)}


def first_move(grid: list[str], goal: str) -> str:
    """The first move of a shortest walk to the goal, or a wait if there is none."""
    cells = {(y, x): glyph for y, row in enumerate(grid) for x, glyph in enumerate(row)}
    queue = [(cell, "") for cell, glyph in cells.items() if glyph == "J"]
    for (y, x), path in queue:
        for move, (dy, dx) in MOVES.items():
            glyph = cells.pop((y + dy, x + dx), "X")
            if glyph == goal:
                return (path + move)[0]
            if glyph in " .$:*D":
                queue.append(((y + dy, x + dx), path + move))
    return "5"


with subprocess.Popen([*sys.argv[1:], "--agent"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as gp:
    assert gp.stdin and gp.stdout
    state = json.loads(gp.stdout.readline())
    while state["status"] == "playing" and state["steps"] < 1000:
        goal = "$" if state["collected"] < state["required"] else "+"
        print(first_move(state["grid"], goal), file=gp.stdin, flush=True)
        state = json.loads(gp.stdout.readline())
print(f"{state['status']} on stage {state['stage']} after {state['steps']} steps")
