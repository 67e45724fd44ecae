"""Files, both ways."""

import json

from pifia.bot import File
from tests.support.discord_api import GEMA, OTHER
from tests.support.discord_api.bodies import MOST_BYTES
from tests.support.discord_chat import ask, content_of, deny, next_after, say, slash
from tests.support.wording import says

SHEET = ("sue.txt", "Agilidad d10, Espíritu d8".encode())
READ = "Agility d10 · Smarts d4 · Spirit d8"


def test_a_sheet_as_an_attachment(api, western):
    assert READ in ask(api, "!sheet Sue", file=SHEET).text


def test_a_sheet_as_an_option(api, western, either_way):
    assert READ in next_after(api, slash, "sheet", "Sue", file=SHEET).text


def test_a_file_is_fetched_only_if_it_is_wanted_and_not_too_large(api, western):
    ask(api, "!r d6", file=SHEET)
    reply = ask(api, "!sheet Sue", file=("sue.txt", b"x" * 1_100_000))
    assert (says(reply.text, "sheet-no-file"), api.downloads) == (True, 0)


def test_a_file_is_not_fetched_from_outside_the_servers_address(api, western):
    file = api.guild.attachment(*SHEET)
    file["url"] = file["url"].replace("127.0.0.1", "localhost")
    reply = ask(api, "!sheet Sue", attachments=[file])
    assert (says(reply.text, "sheet-no-file"), api.downloads) == (True, 0)


def test_a_file_that_has_gone_is_refused(api, western):
    with api.changed:
        say(api, "!sheet Sue", file=SHEET)
        api.guild.files.clear()
    assert says(api.messages(3)[2].text, "sheet-no-file")


def test_an_export_is_imported_in_another_channel(api, western, either_way, settled):
    export = next_after(api, slash, "export", user=GEMA)
    settled()
    file = export.files[0]["filename"], content_of(api, export)
    assert (export.reader, file[0][-5:], "log" in json.loads(file[1])) == (None, ".json", True)
    imported = next_after(api, slash, "import", user=GEMA, channel=OTHER, file=file)
    assert says(imported.text, "data-imported")
    assert "Notice d8" in ask(api, "!sheet", channel=OTHER).text


def test_an_export_too_large_to_send_says_so(api, western, monkeypatch, either_way, settled):
    monkeypatch.setattr("pifia.bot.engine.delivery.from_stored", too_large)
    reply = next_after(api, slash, "export", user=GEMA)
    settled()
    assert (says(reply.text, "chat-file-too-large", megabytes=10), reply.files) == (True, ())


def too_large(name, stored):
    return File(name, b" " * (MOST_BYTES + 1))


def test_where_files_are_not_allowed_it_says_so(api, western):
    deny(api, "attach")
    reply = ask(api, "!export", user=GEMA)
    assert (says(reply.text, "chat-file-refused"), reply.files) == (True, ())
