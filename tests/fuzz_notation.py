"""Coverage-guided fuzzing of the notation. Needs `pip install atheris`.

python -m tests.fuzz_notation -max_total_time=600
"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["pifia", "lark"]):
    from tests.support.cases import every_text
    from tests.support.invariants import check_any_text


def fuzz(data):
    check_any_text(data.decode("utf-8", "ignore"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as corpus:
        for index, text in enumerate(every_text()):
            Path(corpus, str(index)).write_text(text, encoding="utf-8")
        atheris.Setup([*sys.argv, "-max_len=1200", "-timeout=5", corpus], fuzz)
        atheris.Fuzz()
