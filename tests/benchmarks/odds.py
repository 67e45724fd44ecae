import subprocess
import sys
from statistics import median

from pifia.rules import odds
from tests.benchmarks.timing import side_by_side
from tests.support import oracle

_POOLS = [(7, 3), (9, 4), (8, 6), (10, 5), (10, 7)]
# Each run is a new process, so that no cache of either has anything in it.
_COLD = """
import time
{prepare}
start = time.perf_counter()
{work}
print(time.perf_counter() - start)
"""


def _cold(prepare, work):
    program = _COLD.format(prepare=prepare, work=work)
    return lambda: float(subprocess.check_output([sys.executable, "-c", program]))


def rows():
    cases = {f"{r}k{k}": oracle.pool(r, k) for r in range(1, 11) for k in range(1, r + 1)}
    cases |= {f"s{sides}": oracle.trait(sides) for sides in (4, 6, 8, 10, 12)} | oracle.sums()
    worst = max(oracle.error(odds(text), theirs) for text, theirs in cases.items())
    what = f"Odds of 1k1 to 10k10, each trait die and {len(oracle.sums())} sums"
    yield what, "", "icepool", f"error {worst:.0e}", "under 1e-9", worst < 1e-9

    times = [
        side_by_side(
            _cold(
                "from pifia.rules import odds, roll; roll('d6')", f"odds('{r}k{k}').at_least(30)"
            ),
            _cold("from tests.support.oracle import pool", f"pool({r}, {k})"),
            rounds=3,
        )
        for r, k in _POOLS
    ]
    ours, theirs = (median(column) * 1e3 for column in zip(*times, strict=True))
    ratio = median(peer / own for own, peer in times)
    what = "Whole distribution of 7k3, 9k4, 8k6, 10k5, 10k7; cold, median"
    yield (
        what,
        f"{ours:.1f} ms",
        f"icepool {theirs:.0f} ms",
        f"{ratio:.0f}× as fast",
        "10×",
        ratio >= 10,
    )
