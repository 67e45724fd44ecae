"""Run in d20's own environment. Answers each line, `on|off notation`, with seconds a roll."""

import random
import sys
import time

import d20

# The same randomness as ours, and its own quickest renderer.
d20.expression.random = random.SystemRandom()
roller, plain = d20.Roller(), d20.SimpleStringifier()

for line in sys.stdin:
    mode, notation = line.split()
    start = time.perf_counter()
    for _ in range(2000):
        parsed = notation if mode == "on" else d20.diceast.parser.parse(notation, start="expr")
        str(roller.roll(parsed, stringifier=plain))
    print((time.perf_counter() - start) / 2000, flush=True)
