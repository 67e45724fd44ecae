import re
import tomllib
from pathlib import Path

import pytest

import pifia.bot
import pifia.grammar
import pifia.rules

ROOT = Path(__file__).parents[1]
SETUPTOOLS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]


def test_every_package_is_listed_for_the_wheel():
    folders = {
        ".".join(("pifia", *module.parent.relative_to(ROOT).parts))
        for layer in SETUPTOOLS["package-dir"].values()
        for module in (ROOT / layer).rglob("*.py")
    }
    assert folders == set(SETUPTOOLS["packages"])


@pytest.mark.parametrize("package", [pifia.bot, pifia.grammar, pifia.rules])
def test_the_manual_lists_every_public_name(package):
    manual = (ROOT / "docs/architecture.md").read_text("utf-8")
    for name in package.__all__:
        assert getattr(package, name)
        assert f"`{name}`" in manual


def test_the_manuals_python_runs():
    page = (ROOT / "docs/reuse.md").read_text("utf-8")
    names = {}
    exec("\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), names)
    assert names["result"].total == 30
