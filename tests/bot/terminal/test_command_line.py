import json

import pytest

from tests.support.phrases import against, success
from tests.support.process import forked, pifia
from tests.support.wording import es, holds, message, says

TRANSCRIPT = """\
# a comment
= 10 4 9 7 5 3 2 1
Íñigo: /t 7g3 df15 a2
  # al galeón
ana: qué bien
ana (private): /t 3g7
"""


def test_roll_shows_its_working(tmp_path):
    finished = pifia("roll", "d8+w", "-2", "--dice", "8,3,1")
    assert finished.returncode == 0
    assert finished.stdout.splitlines()[-1] == against(9, 4, success(1))
    assert list(tmp_path.iterdir()) == []


def test_roll_as_json():
    first, second = json.loads(pifia("roll", "-d6; d4", "--dice", "5 2", "--json").stdout)
    assert (first["total"], second["total"]) == (-5, 2)


def test_roll_refuses_with_status_2():
    finished = pifia("roll", "3k7", "--json", PIFIA_LANGUAGE="es")
    assert finished.returncode == 2
    assert es.says(finished.stderr, "notation-meant", hint="7k3")
    assert json.loads(finished.stdout)["error"]["code"] == "keeps_too_many"


@pytest.mark.parametrize(
    ("faces", "complaint"),
    [
        ("3", message("host-dice-short")),
        ("3,7", message("host-dice-misfit", face=7)),
        ("x", message("host-dice-list")),
    ],
)
def test_roll_refuses_dice_that_do_not_serve(faces, complaint):
    finished = forked("roll", "2d6", "--dice", faces)
    assert (finished.returncode, finished.stdout) == (2, "")
    assert holds(finished.stderr, complaint)


def test_play_as_json_at_a_throwaway_table(tmp_path):
    rolled, talk, refused = map(
        json.loads, pifia("play", "--json", stdin=TRANSCRIPT).stdout.splitlines()
    )
    target = f"25 (15 + {es.wording('roll-raises', count=2)})"
    verdict = against(30, target, es.wording("roll-success", raises=0), es)
    label = es.wording("chat-quoted", text="al galeón")
    text = f"🎲 Íñigo · 7g3 DF15 a2\n{label}\n[10+4] [9] [7]  5 3 2 1\n{verdict}"
    assert rolled == {
        "from": "Íñigo",
        "text": "/t 7g3 df15 a2\n# al galeón",
        "refused": False,
        "replies": [{"to": "table", "text": text, "choices": []}],
    }
    assert (talk["refused"], talk["replies"]) == (False, [])
    assert (refused["refused"], refused["replies"][0]["to"]) == (True, "ana")
    assert list(tmp_path.iterdir()) == []


def test_with_no_token_it_says_how_to_connect_and_plays():
    finished = pifia(stdin="= 4\nana: /r d6 [red]x[/red]")
    (line,) = finished.stderr.splitlines()
    assert says(line, "host-no-platform")
    label = message("chat-quoted", text="[red]x[/red]")
    assert holds(finished.stdout, "🎲 ana · d6\n", label, "\n[4] = 4")


@pytest.mark.parametrize(
    ("transcript", "complaint"),
    [
        ("ana: hi\nwho said this", message("host-transcript-line")),
        ("= 9\nana: /r d6", message("host-dice-misfit", sides=6)),
    ],
)
def test_play_names_the_line_at_fault(transcript, complaint):
    finished = forked("play", stdin=transcript)
    assert finished.returncode == 2
    assert finished.stderr.splitlines()[0] == message("host-line", line=2, problem=complaint)


def test_play_names_a_missing_file():
    assert forked("play", "lost.txt").stderr.strip() == message("host-unreadable", path="lost.txt")
