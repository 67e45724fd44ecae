import tomllib
from pathlib import Path

CASES = tomllib.loads((Path(__file__).parents[1] / "cases/notation.toml").read_text("utf-8"))


def every_text():
    same = [text for row in CASES["same"] for text in row]
    return [case["text"] for case in CASES["rolls"]] + same + CASES["refused"]
