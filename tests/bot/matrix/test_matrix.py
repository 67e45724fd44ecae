import asyncio
import json
from functools import partial
from pathlib import Path
from urllib.parse import quote

import pytest
from nio import AsyncClient

from pifia.bot.adapters.accounts import MatrixAccount
from pifia.bot.adapters.matrix.content import KEYS
from pifia.bot.host.settings import Settings
from tests.support.bot_api import BotApi
from tests.support.matrix_chat import GREETING, PASSWORD
from tests.support.phrases import with_slashes, wounds
from tests.support.process import pifia, serving
from tests.support.telegram_chat import say
from tests.support.wording import message, says, wording

BOTH_KINDS = pytest.mark.parametrize("encrypted", [False, True], ids=["plain", "encrypted"])


def answered(event):
    return event["content"]["m.relates_to"]["m.in_reply_to"]["event_id"]


def all_replies(player, room):
    """Replies keep their order, so once a last command is answered none is to come."""
    last, replies = player.say(room, "!r d4"), []
    while answered(reply := player.hear(room)) != last:
        replies.append(reply)
    return replies


def test_a_reply_is_a_formatted_notice_in_which_text_stays_text(matrix, ana, dice):
    room = matrix.room(ana)
    dice.load(3, 5)
    asked = ana.say(room, "!r 2d6k1 # <b>@room</b> & /me")
    content = (reply := ana.hear(room))["content"]
    assert (content["msgtype"], content["m.mentions"], answered(reply)) == ("m.notice", {}, asked)
    label = wording("chat-quoted", text="&lt;b&gt;@room&lt;/b&gt; &amp; /me")
    assert content["formatted_body"] == (
        f"🎲 Ana · <code>2d6kh1</code><br>{label}<br>[5 | <del>3</del>] = <strong>5</strong>"
    )
    assert f"!roll !r — {wording('help-roll')}" in ana.ask(room, "!help")


def test_notices_edits_quotes_and_threads(matrix, ana):
    room = matrix.room(ana)
    ana.send(room, {"msgtype": "m.notice", "body": "!r d6"})
    for first, second in (("!r 3k7", "!r 7k3"), ("!r d20", "!r d20+5")):
        relation = {"rel_type": "m.replace", "event_id": ana.say(room, first)}
        new = {"msgtype": "m.text", "body": second}
        ana.send(
            room, new | {"body": f"* {second}", "m.new_content": new, "m.relates_to": relation}
        )
    root = ana.say(room, "a side scene")
    ana.say(room, "> <@x:localhost> [[d100]]\n\n!r d8", **{"m.in_reply_to": {"event_id": root}})
    ana.say(room, "!r d12", rel_type="m.thread", event_id=root)
    replies = [each["content"] for each in all_replies(ana, room)]
    assert [each["body"].splitlines()[0][-3:] for each in replies[1:]] == [
        "7k3",
        "d20",
        " d8",
        "d12",
    ]
    assert [each["m.relates_to"].get("event_id") for each in replies] == [None] * 4 + [root]


@BOTH_KINDS
def test_25_commands_sent_while_it_is_down_are_each_answered_once_by_the_same_device(
    matrix, ana, encrypted
):
    room = matrix.room(ana, encrypted=encrypted)
    ana.ask(room, "!r d6")
    matrix.stop()
    missed = [ana.say(room, f"!r d6 # {number}") for number in range(25)]
    matrix.start()
    assert list(map(answered, all_replies(ana, room))) == missed
    devices = ana.client.device_store.active_user_devices(matrix.bot_id)
    assert len(list(devices)) == encrypted


def test_history_from_before_it_joined_is_not_answered(matrix, ana):
    room = matrix.room(ana, with_bot=False)
    for _ in range(15):
        ana.say(room, "!r d6")
    matrix.run(ana.client.room_invite(room, matrix.bot_id))
    ana.wait_for_members(room, 2)
    assert all_replies(ana, room) == []


def test_a_reply_sent_but_not_recorded_is_not_sent_twice(matrix, ana, monkeypatch):
    room = matrix.room(ana)
    mark_sent, skipped = matrix.engine.mark_sent, []
    monkeypatch.setattr(
        matrix.engine,
        "mark_sent",
        lambda *sent: mark_sent(*sent) if skipped else skipped.append(sent),
    )
    ana.say(room, "!r d6")
    assert len(all_replies(ana, room)) == len(skipped) == 1


def test_a_secret_never_goes_to_a_room_with_a_third_member(matrix, ana, dice):
    beto = matrix.player("Beto")
    table, direct = matrix.room(ana), matrix.room(ana, is_direct=True)
    dice.load(73, 74)
    ana.ask(table, "!secret d100")
    assert "[73]" in ana.hear(direct)["content"]["body"]
    matrix.run(ana.client.room_invite(direct, beto.id))
    assert says(ana.ask(table, "!secret d100"), "roll-in-secret")
    assert says(with_slashes(ana.hear(table)["content"]["body"]), "chat-open-private")
    fresh = ana.accept_invitation()
    assert "[74]" in ana.hear(fresh)["content"]["body"]
    assert ana.client.rooms[fresh].encrypted
    assert not any(
        "[74]" in str(event) for room in (table, direct) for event in ana.from_the_bot(room)
    )


def test_a_secret_target_cannot_be_picked_by_a_reaction_that_all_would_see(matrix, ana):
    room = matrix.room(ana)
    for text in ("!game swade", "!npc Gun x3"):
        ana.ask(room, text)
    stare = ana.ask(room, "!duel Guns")
    assert says(with_slashes(stare), "swade-choose-targets")
    assert "!aim" in stare
    assert not says(stare, "swade-offer-aim")


@BOTH_KINDS
def test_a_sheet_as_a_file_with_a_caption_or_answered(matrix, ana, encrypted):
    room = matrix.room(ana, encrypted=encrypted)
    ana.ask(room, "!game swade")
    ana.attach(room, "Agilidad d10".encode("utf-16"), caption="!sheet Sue")
    assert "Agility d10" in ana.hear(room)["content"]["body"]
    too_large = wording("sheet-no-file", limit=64)
    for data, told in ((b"Vigor d12", "Vigor d12"), (b"x" * 1_100_000, too_large)):
        assert told in ana.ask(
            room, "!sheet Sue", **{"m.in_reply_to": {"event_id": ana.attach(room, data)}}
        )


@pytest.mark.parametrize("version", ["10", "12"])
def test_a_rooms_creator_is_an_administrator(matrix, ana, version):
    beto, chus = matrix.player("Beto"), matrix.player("Chus")
    room = matrix.room(ana, beto, chus, room_version=version)
    for player, text in ((beto, "!game swade"), (chus, "!gm me"), (ana, "!gm pass me")):
        player.say(room, text)
    *_, refused, taken = (ana.hear(room)["content"]["body"] for _ in range(3))
    assert says(refused, "table-gm-or-admin")
    assert taken == message("table-about", gms="Ana")


def test_an_upgraded_room_keeps_its_table(matrix, ana):
    old = matrix.room(ana)
    ana.ask(old, "!game 7sea")

    new = ana.request("POST", f"/rooms/{old}/upgrade", {"new_version": "12"})["replacement_room"]
    matrix.run(ana.client.room_invite(new, matrix.bot_id))
    ana.wait_for_members(new, 2)
    assert says(ana.ask(new, "!status"), "sea-name")


def test_what_cannot_be_decrypted_is_said_once(matrix, ana):
    room = matrix.room(ana)
    locked = {
        "algorithm": "m.megolm.v1.aes-sha2",
        "ciphertext": "x",
        "sender_key": "k",
        "device_id": "D",
    }
    for session in ("one", "two"):
        ana.send(room, locked | {"session_id": session}, "m.room.encrypted")
    assert says(ana.hear(room)["content"]["body"], "chat-undecryptable")
    assert all_replies(ana, room) == []


def published_keys(matrix, player):
    return player.request("POST", "/keys/query", {"device_keys": {matrix.bot_id: []}})


def is_cross_signed(matrix, player):
    keys = published_keys(matrix, player)
    (signer,) = keys["self_signing_keys"][matrix.bot_id]["keys"]
    device = json.loads((matrix.folder / "bot/session.json").read_text())["device"]
    return signer in keys["device_keys"][matrix.bot_id][device]["signatures"][matrix.bot_id]


def test_its_device_is_cross_signed_and_an_identity_is_replaced_only_if_the_host_names_it(
    matrix, ana, caplog, monkeypatch
):
    def fingerprint():
        return next(
            iter(published_keys(matrix, ana)["master_keys"][matrix.bot_id]["keys"].values())
        )

    def restart():
        matrix.stop()
        matrix.start(Settings.load().matrix_account)
        ana.ask(matrix.room(ana, encrypted=True), "!r d6")

    account = {"HOMESERVER": matrix.url, "USER": matrix.bot_id, "PASSWORD": PASSWORD}
    for name, value in (account | {"REPLACE_IDENTITY": "another"}).items():
        monkeypatch.setenv(f"PIFIA_MATRIX_{name}", value)
    Path("matrix").symlink_to(matrix.folder / "bot")
    ana.ask(matrix.room(ana), "!r d6")
    assert is_cross_signed(matrix, ana)
    first = fingerprint()
    matrix.stop()
    (matrix.folder / "bot").rename(matrix.folder / "lost")
    restart()
    assert (fingerprint(), is_cross_signed(matrix, ana)) == (first, False)
    for told in (caplog.text, pifia("doctor").stdout):
        assert says(told, "host-matrix-unsigned", fingerprint=first)

    monkeypatch.setenv("PIFIA_MATRIX_REPLACE_IDENTITY", first)
    token = json.loads(Path("matrix/session.json").read_text())["access_token"]
    matrix.stop()
    matrix.start(MatrixAccount(matrix.url, "", token=token, replace_identity=first))
    matrix.until(ana, lambda: says(caplog.text, "host-matrix-not-signed"))
    restart()
    assert is_cross_signed(matrix, ana)
    assert (second := fingerprint()) != first
    restart()
    assert says(pifia("doctor").stdout, "host-matrix-identity", fingerprint=second)


def test_an_access_token_serves_in_place_of_a_password(matrix, ana):
    room = matrix.room(ana, encrypted=True)
    matrix.stop()
    token = json.loads((matrix.folder / "bot/session.json").read_text())["access_token"]
    matrix.start(MatrixAccount(matrix.url, "", token=token))
    assert ana.ask(room, "!r d6").startswith("🎲")


def test_a_wrong_password_gives_one_line(homeserver):
    settings = {"PIFIA_MATRIX_USER": "nobody", "PIFIA_MATRIX_PASSWORD": "wrong"}
    finished = pifia("run", PIFIA_MATRIX_HOMESERVER=homeserver, **settings)
    assert (finished.returncode, len(finished.stderr.splitlines())) == (1, 1)
    assert says(finished.stderr, "host-matrix-login")


def test_one_process_serves_both_and_an_outage_of_one_does_not_stop_the_other(
    matrix, ana, monkeypatch
):
    matrix.stop()
    monkeypatch.setenv("PIFIA_DATABASE_URL", f"sqlite:///{Path('process/pifia.db').resolve()}")
    monkeypatch.setenv("PIFIA_MATRIX_USER", matrix.bot_id)
    monkeypatch.setenv("PIFIA_MATRIX_PASSWORD", PASSWORD)
    monkeypatch.setenv("PIFIA_MATRIX_HOMESERVER", "http://127.0.0.1:9")
    with BotApi() as api, serving(api, "run"):
        say(api, "/r d6")
        api.messages(1)
    monkeypatch.setenv("PIFIA_MATRIX_HOMESERVER", matrix.url)
    with serving(api, "run") as process:
        assert ana.ask(matrix.room(ana), "!r d6").startswith("🎲")
        process.terminate()
        log = process.communicate()[1]
    assert says(log, "host-telegram-lost")
    assert PASSWORD not in log


def test_a_greeting_a_mention_and_a_status_that_is_pinned_and_edited(matrix, ana, dice):
    gm = matrix.player("Gema")
    room = matrix.room(gm, ana, power_level_override={"users": {matrix.bot_id: 50}})

    def unprompted(count):
        matrix.until(gm, lambda: len(gm.from_the_bot(room, unprompted=True)) >= count)
        return gm.from_the_bot(room, unprompted=True)[count - 1]

    def pins():
        return [each["content"]["pinned"] for each in gm.from_the_bot(room, "m.room.pinned_events")]

    assert "!game" in unprompted(1)["content"]["body"]
    gm.ask(room, "!game swade")
    ana.say(room, "!game hero Jimena")
    gm.hear(room)
    gm.say(room, "!ini")
    assert gm.hear(room)["content"]["m.mentions"] == {"user_ids": [ana.id]}
    status = unprompted(2)["event_id"]
    gm.ask(room, "!set Jimena wounds 2")
    edit = unprompted(3)["content"]
    assert (edit["m.relates_to"]["event_id"], edit["m.new_content"]["m.mentions"]) == (status, {})
    assert wounds(2) in edit["m.new_content"]["body"]
    gm.ask(room, "!end")
    matrix.until(gm, lambda: pins() == [[status], []])


def test_a_mention_and_a_secret_notify_and_a_plain_reply_does_not(matrix, ana):
    gm = matrix.player("Gema")
    room, direct = matrix.room(gm, ana), matrix.room(ana, is_direct=True)
    gm.ask(room, "!game swade")
    ana.say(room, "!game hero Jimena")
    gm.hear(room)
    gm.say(room, "!ini")
    turn = gm.hear(room)["event_id"]
    ana.say(room, "!secret d100")
    secret = ana.hear(direct)["event_id"]
    notified = {
        each["event"]["event_id"]: each["actions"]
        for each in ana.request("GET", "/notifications")["notifications"]
        if each["event"]["sender"] == matrix.bot_id
    }
    assert notified.keys() == {turn, secret}
    assert {"set_tweak": "highlight"} in notified[turn]


@BOTH_KINDS
def test_a_direct_room_is_read_from_the_invitation_on(matrix, ana, encrypted):
    matrix.room(ana)
    matrix.stop()
    room = matrix.room(ana, with_bot=False, encrypted=encrypted)
    ana.say(room, "!r d6 # before")
    invitation = {"membership": "invite", "is_direct": True}
    matrix.run(ana.client.room_put_state(room, "m.room.member", invitation, matrix.bot_id))
    matrix.until(ana, lambda: matrix.bot_id in ana.client.rooms[room].users)
    early = [ana.say(room, f"!r d6 # {number}") for number in range(12)]
    matrix.start()
    assert list(map(answered, all_replies(ana, room))) == early


@pytest.mark.parametrize("written", [str, partial(quote, safe="")], ids=["plain", "escaped"])
def test_a_mention_written_as_a_link_names_that_person(matrix, ana, written):
    beto = matrix.player("Beto")
    room = matrix.room(ana, beto)
    ana.ask(room, "!game swade")
    beto.say(room, "!game hero Jimena")
    ana.hear(room)
    link = f"[Zed \\[away\\]](https://matrix.to/#/{written(beto.id)})"
    assert "Jimena" in ana.ask(room, f"!give {link} 1 benny")
    assert ana.ask(room, f"!gm pass {link}") == message("table-about", gms="Beto")


def test_a_refused_reaction_is_explained_in_its_room(matrix, ana):
    room = matrix.room(ana)
    ana.say(room, "!game")
    offer = ana.hear(room)
    ana.react(room, offer, "1")
    ana.hear(room)
    ana.react(room, offer, KEYS[0])
    content = ana.hear(room)["content"]
    assert says(content["body"], "lapsed-taken")
    assert (content["m.mentions"], ana.client.invited_rooms) == ({"user_ids": [ana.id]}, {})


def test_accepting_a_direct_room_brings_one_welcome(matrix, ana, monkeypatch):
    create = AsyncClient.room_create

    async def synced_first(client, **options):
        made = await create(client, **options)
        await asyncio.sleep(0.5)
        return made

    table = matrix.room(ana)
    monkeypatch.setattr(AsyncClient, "room_create", synced_first)
    ana.ask(table, "!secret d100")
    ana.hear(table)
    direct = ana.accept_invitation()
    ana.hear(direct)
    ana.say(direct, "!r d6")
    matrix.until(ana, lambda: "d6" in ana.hear(direct)["content"]["formatted_body"][:30])
    events = [event for room, event in ana.seen if room == direct]
    assert sum(GREETING in with_slashes(getattr(each, "body", "")) for each in events) == 1
    assert any(each.source["content"].get("is_direct") for each in events)
