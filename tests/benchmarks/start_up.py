import subprocess
import sys
from functools import partial

from tests.benchmarks.timing import seconds, side_by_side
from tests.support.process import PIFIA

_EMPTY = """
import lark, typer
app = typer.Typer(add_completion=False)
app.command()(lambda: None)
app()
"""


def _run(*command):
    return partial(seconds, partial(subprocess.check_output, command))


def rows():
    ours, empty = side_by_side(
        _run(PIFIA, "roll", "d20"), _run(sys.executable, "-c", _EMPTY), rounds=31
    )
    yield (
        "`pifia roll d20`, start to exit",
        f"{ours * 1e3:.0f} ms",
        f"empty Typer command importing Lark {empty * 1e3:.0f} ms",
        f"{ours / empty:.2f}× the time",
        "1.5× at most",
        ours / empty <= 1.5,
    )
