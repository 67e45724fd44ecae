import re
from pathlib import Path

import pytest

from pifia.bot.engine.command_list import COMMANDS
from pifia.bot.text.locale import LANGUAGES
from tests.support.transcripts import TRANSCRIPTS, check, is_tapped, play, shown

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")]
# In the manual, a comment names the transcript that plays the exchange below it.
_EXCHANGE = re.compile(r"<!-- (\S+\.txt) -->\n```text\n(.*?)```", re.DOTALL)


@pytest.mark.parametrize("path", sorted(TRANSCRIPTS.glob("*.txt")), ids=lambda path: path.name)
def test_transcript(path):
    check(path.read_text("utf-8"))


def test_a_wrong_number_fails_a_transcript():
    with pytest.raises(AssertionError):
        check("= 3\nAna: /r d6\n#> …\n#> [3] = 4")


def test_the_manuals_exchanges_are_played():
    exchanges = [found for page in PAGES for found in _EXCHANGE.findall(page.read_text("utf-8"))]
    assert exchanges
    played = {name: [] for name, _ in exchanges}
    for name in played:
        transcript = (TRANSCRIPTS / name).read_text("utf-8")
        for exchange, _ in play(transcript):
            said = f"{exchange.turn.speaker.name}: {exchange.turn.text}".replace("\n", "\n  ")
            replies = shown(exchange, every_button=is_tapped(transcript))
            played[name].append("\n".join((said, *replies)))
    for name, block in exchanges:
        for paragraph in block.strip().split("\n\n"):
            assert paragraph in played[name]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_transcripts_use_every_command(language):
    played = "".join(path.read_text("utf-8") for path in TRANSCRIPTS.glob(f"*.{language}.txt"))
    used = set(re.findall(r"^[^#].*?: [/!](\w+)", played, re.MULTILINE))
    assert [each.key for each in COMMANDS if used.isdisjoint(each.names(language))] == []
