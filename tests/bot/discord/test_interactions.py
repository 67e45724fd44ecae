"""Slash commands, buttons, forms and completions."""

import pytest

from tests.support.discord_api import ANA, BETO, GEMA, DiscordApi
from tests.support.discord_api.interactions import DEFERRED, DEFERRED_UPDATE, MESSAGE
from tests.support.discord_chat import (
    DIRECT,
    ask,
    fill_in,
    next_after,
    running,
    slash,
    suggestions,
    tap,
)
from tests.support.wording import es, message, says


def test_a_quick_command_is_answered_in_public_by_its_response(api, bot, dice):
    dice.load(73)
    asked = slash(api, "roll", "d100")
    (reply,) = api.messages(1)
    assert (asked.response, reply.interaction, reply.reader) == (MESSAGE, asked.id, None)
    assert reply.text.endswith("[73] = 73")


def test_a_slow_command_is_deferred_and_its_reply_is_still_public(api, bot, dice, slow, settled):
    slow()
    dice.load(73)
    asked = slash(api, "roll", "d100")
    api.messages(1)
    settled()
    (reply,) = api.sent
    assert (asked.response, reply.reader, dice.throws) == (DEFERRED, None, 1)
    assert reply.text.endswith("[73] = 73")


@pytest.mark.server
def test_the_deferral_comes_within_three_real_seconds(engine, monkeypatch):
    handle = engine.handle
    with DiscordApi() as api, running(api, engine):
        monkeypatch.setattr(engine, "handle", lambda m: api.wait(lambda: api.loading) and handle(m))
        asked = slash(api, "roll", "d6")
        api.messages(1)
    assert (asked.response, api.violations) == (DEFERRED, [])


def test_a_refusal_is_seen_only_by_who_asked(api, bot, either_way, settled):
    reply = next_after(api, slash, "roll", "2d")
    settled()
    assert (reply.only_for, reply.text[:2], len(api.sent)) == (ANA["id"], "⚠️", 1)


def test_in_a_direct_chat_a_reply_is_kept(api, bot, either_way, settled):
    reply = next_after(api, slash, "roll", "d6", channel=DIRECT)
    settled()
    assert (reply.channel.recipient, reply.only_for) == (ANA, None)


@pytest.mark.parametrize("locale", ["es-ES", "es-419"])
def test_commands_have_spanish_names_and_start_a_spanish_table(api, bot, locale):
    reply = next_after(api, slash, "idioma", locale=locale)
    assert reply.text == es.message("chat-language")
    names = {each["name"]: each["name_localizations"][locale] for each in api.commands}
    assert [names[each] for each in ("roll", "attack", "sheet")] == ["tirar", "atacar", "ficha"]


def test_every_published_command_is_answered(api, western, settled):
    for command in api.commands:
        next_after(api, slash, command["name"], user=GEMA)
        settled()
    assert not any(
        says(each.text, key) for each in api.sent for key in ("chat-unknown", "chat-fault")
    )


def test_a_button_works_once_and_tells_only_a_wrong_tapper(api, western):
    ask(api, "!give Sue benny", user=GEMA)
    roll = ask(api, "!r notice")
    wrong, right, again = (next_after(api, tap, roll, roll.buttons[0], e) for e in (BETO, ANA, ANA))
    assert [each.reader for each in (wrong, right, again)] == [BETO["id"], None, ANA["id"]]
    assert says(wrong.text, "pool-not-your-roll")
    assert says(right.text, "swade-benny-spent")
    assert {each.response for each in api.interactions.all.values()} == {DEFERRED_UPDATE}


def test_a_menu_is_ephemeral_changes_in_place_and_rolls_in_public(api, western, either_way):
    ask(api, "!npc Bandit: colt", user=GEMA)
    menu = next_after(api, slash, "menu")
    tap(api, menu, "Colt")
    api.wait(lambda: api.shown[-1].edited)
    changed = api.shown[-1]
    assert (changed.id, changed.only_for) == (menu.id, ANA["id"])
    attack = next_after(api, tap, changed, "Bandit")
    assert (attack.reader, says(attack.text, "roll-against")) == (None, True)


def test_completions_follow_what_was_typed_and_are_within_the_limits(api, western):
    ask(api, "!npc Bandit x40: colt", user=GEMA)
    sent = len(api.sent)
    values = [each["value"] for each in suggestions(api, "attack", "ban")]
    assert (values[0], len(values), "Bandit 1" in values) == ("ban", 25, True)
    assert suggestions(api, "attack", "x" * 200) == []
    assert len(api.sent) == sent


def test_completions_name_nobody_at_another_table(api, western):
    ask(api, "!npc Bandit: colt", user=GEMA)
    offered = suggestions(api, "attack", "ban", user=BETO, channel=DIRECT)
    assert [each["value"] for each in offered] == ["ban"]


def test_a_sheet_of_four_thousand_characters_goes_in_a_form(api, western, either_way):
    pasted = "Agility d10\n".ljust(3991) + "Vigor d12"
    reply = next_after(api, fill_in, slash(api, "sheet", "Tex", user=BETO, form=True), pasted)
    assert all(each in reply.text for each in ("Tex", "Agility d10", "Vigor d12"))


def test_a_form_keeps_all_that_was_typed_before_it(api, western):
    typed = f"Tex: {'Notice d6, ' * 10}Vigor d12"
    asked = slash(api, "sheet", typed, user=BETO, form=True)
    api.wait(lambda: asked.response)
    shown = asked.data["components"][0]["component"]["value"]
    reply = next_after(api, fill_in, asked, shown + "Agility d10")
    assert all(each in reply.text for each in ("Tex", "Agility d10", "Vigor d12"))


def test_a_template_opens_in_a_form(api, western):
    offer = next_after(api, slash, "sheet", user=BETO)
    asked = tap(api, offer, "📋", BETO)
    api.wait(lambda: asked.response)
    template = asked.data["components"][0]["component"]["value"]
    assert ("pre", template.strip()) in offer.styled
    reply = next_after(api, fill_in, asked, template)
    assert (reply.reader, reply.text[0]) == (None, "📜")


def test_a_mention_in_a_command_names_that_person(api, western):
    reply = next_after(api, slash, "gm", f"pass <@{ANA['id']}>", user=GEMA)
    assert reply.text == message("table-about", gms="Ana")


def test_who_runs_the_channel_can_take_the_gms_seat(api, western):
    assert says(next_after(api, slash, "gm", "me").text, "table-gm-or-admin")
    api.guild.admins.add(BETO["id"])
    reply = next_after(api, slash, "gm", "pass me", user=BETO)
    assert reply.text == message("table-about", gms="Beto")
