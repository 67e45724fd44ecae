"""Runs the tests on a copy of the tree in which every message is reworded.

python -m tests.reworded [pytest's arguments]

A test that fails only here depends on prose: tests/support/wording.py is the cure.
"""

import codecs
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from fluent.syntax import FluentParser, ast, serialize

ROOT = Path(__file__).parents[1]
ABOUT_PROSE = ("tests/bot/test_transcripts.py", "tests/bot/test_wording.py", "tests/test_manual.py")

# The messages and attributes that people type, or that the bot reads back.
TYPED = re.compile(
    r"""
    .*\.(also|command|examples|name|sheet)
    | (swade|sea)-(command|derived|examples|feature|knack|option|skill|trait|value|weapon)-[\w-]+
    | (swade|sea)-ready-(\d+|foes)
    | swade-modifier-(liquid-courage|nerves-of-steel|trademark-weapon)
    | sea-difficulty-\d+ | slow-order-\w+ | roll-(word|option)-\w+
    | roll-keep | sea-gm | swade-state-\w+
    | menu-(cover|rolls-in-\w+) | counter-name-[\w-]+
    | chat-inline-examples | roll-command | slow-target
    """,
    re.VERBOSE,
)
# Outside backticks, commands, options, handles and settings are typed too.
WORD = re.compile(r"`|(?<!\S)(?:/|--|@)\w+|PIFIA_\w+|(?P<prose>[A-Za-z]+)")


def reword(pattern, in_code=False):
    """ROT13 changes every word and keeps every length, which some tests limit."""

    def change(word):
        nonlocal in_code
        in_code ^= word[0] == "`"
        return codecs.encode(word[0], "rot13") if word["prose"] and not in_code else word[0]

    for element in pattern.elements:
        if isinstance(element, ast.TextElement):
            element.value = WORD.sub(change, element.value)
        elif isinstance(element.expression, ast.SelectExpression):
            for variant in element.expression.variants:
                reword(variant.value, in_code)


def reworded(source):
    resource = FluentParser().parse(source)
    for entry in resource.body:
        if isinstance(entry, ast.Message):
            parts = {f"{entry.id.name}.{each.id.name}": each.value for each in entry.attributes}
            for key, pattern in (parts | {entry.id.name: entry.value}).items():
                if pattern and not TYPED.fullmatch(key):
                    reword(pattern)
    return serialize(resource)


def main(arguments):
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "tree")
        unneeded = shutil.ignore_patterns(".git", ".venv", ".*_cache", "__pycache__", "build")
        shutil.copytree(ROOT, copy, symlinks=True, ignore=unneeded)
        for path in copy.glob("bot/locales/*/*.ftl"):
            path.write_text(reworded(path.read_text("utf-8")), "utf-8")
        # On the path it comes before the installed package, in the processes of tests too.
        (copy / "pifia").symlink_to(".typecheck/pifia")
        command = [sys.executable, "-m", "pytest", *(f"--ignore={each}" for each in ABOUT_PROSE)]
        environment = os.environ | {"PYTHONPATH": str(copy)}
        return subprocess.run([*command, *arguments], cwd=copy, env=environment).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
