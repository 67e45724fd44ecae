"""What is read as a command, and how a reply is written."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pifia.bot import Engine, Span, Style
from pifia.bot.adapters.discord.markdown import markdown
from tests.support.discord_api import ANA, BETO, GEMA, ME, OTHER, TABLE, THREAD
from tests.support.discord_api.guild import PUBLIC_THREAD, Channel, user
from tests.support.discord_api.markdown import rendered
from tests.support.discord_chat import ask, edit, next_after, running, say, slash
from tests.support.wording import es, message, says

MARKUP = (
    f"@everyone @here <@{BETO['id']}> <@&1> <#1> **b** __u__ ~~s~~ ||x|| `c` _i_ \\ <t:1:R> "
    "[a](https://example.com)"
)


def seen(text):
    return text.replace("\u200b", "")


@pytest.mark.parametrize("asking", [say, slash])
def test_a_label_full_of_markdown_stays_text_and_calls_nobody(api, bot, asking):
    api.guild.nicknames[ANA["id"]] = "**@everyone** `x"
    label = MARKUP.replace(f"<@{BETO['id']}>", "<@1>")
    typed = ("roll", f"d6 # {label}") if asking is slash else (f"!roll d6 # {label}",)
    reply = next_after(api, asking, *typed)
    assert label in seen(reply.text)
    assert "**@everyone** `x" in seen(reply.text)
    assert {kind for kind, _ in reply.styled} <= {"bold", "code"}
    assert not reply.pinged


_PIECES = (*"*_~`|\\<>#-+[]():. \na1", "**", "```", "@everyone", "<@1>", "http://a.bc", "-# ")
_TEXTS = st.lists(st.sampled_from(_PIECES), min_size=1, max_size=8).map("".join)
_STYLES = {Style.PLAIN: None, Style.BOLD: "bold", Style.STRUCK: "strike", Style.CODE: "code"}


@settings(max_examples=400)
@given(st.lists(st.builds(Span, _TEXTS, st.sampled_from(list(_STYLES))), max_size=4))
def test_any_text_reads_as_it_was_written(spans):
    text, styled = rendered(markdown(tuple(spans)))
    assert "".join(seen(text).split()) == "".join("".join(each.text for each in spans).split())
    assert {kind for kind, _ in styled} <= {"pre", *(_STYLES[each.style] for each in spans)}


def test_a_long_reply_is_split_with_its_markup_counted(api, bot, settled):
    ask(api, "\n".join(f"!roll d6 # {number}{'*' * 80}" for number in range(20)))
    settled()
    assert len(api.sent) > 1
    assert sum(each.text.count("*") for each in api.sent) == 20 * 80


def test_talk_bots_webhooks_and_forwards_get_no_answer(api, bot):
    say(api, "I have 2d6 in my pocket")
    say(api, "!roll d6", user=user(9, "Robot", bot=True))
    say(api, "!roll d6", webhook_id="1")
    say(api, "d6", type=18)
    reference = {"type": 1, "channel_id": OTHER, "message_id": "1"}
    say(api, "", message_reference=reference)
    last = say(api, "d6")
    assert api.messages(1)[0].answers == last.id


def test_a_reply_does_not_call_who_asked(api, bot):
    said = say(api, "d6")
    (reply,) = api.messages(1)
    assert (reply.answers, reply.pinged) == (said.id, frozenset())


def test_a_command_that_was_deleted_is_still_answered(api, bot):
    with api.changed:
        del api.guild.messages[say(api, "d6").id]
    assert api.messages(1)[0].answers is None


def test_an_edit_puts_a_refused_command_right_and_never_rolls_again(api, bot, dice):
    said = say(api, "!roll 2d")
    api.messages(1)
    assert next_after(api, edit, said, "!roll d100").answers == said.id
    edit(api, said, "!roll d20")
    last = say(api, "d6")
    assert (api.messages(3)[2].answers, dice.throws) == (last.id, 2)


def test_a_mention_of_the_bot_needs_no_prefix(api, bot, dice):
    dice.load(73)
    assert ask(api, f"<@{ME['id']}> roll d100").text.endswith("[73] = 73")
    assert says(ask(api, f"<@{ME['id']}>").text, "help-footer")


def test_a_mention_names_a_person(api, western):
    reply = ask(api, f"!gm pass <@{ANA['id']}>", user=GEMA)
    assert reply.text == message("table-about", gms="Ana")


def test_who_runs_the_channel_can_take_the_gms_seat(api, western):
    assert says(ask(api, "!gm me").text, "table-gm-or-admin")
    api.guild.admins.add(BETO["id"])
    assert ask(api, "!gm pass me", user=BETO).text == message("table-about", gms="Beto")


@pytest.mark.parametrize("known", [True, False])
def test_a_thread_is_a_table_of_its_own(api, western, known):
    thread = THREAD if known else api.guild.new_id()
    api.guild.channels.setdefault(
        thread, Channel(thread, PUBLIC_THREAD, "cellar", api.guild.channels[TABLE])
    )
    assert says(ask(api, "!status", channel=thread).text, "table-no-game")
    next_after(api, slash, "game", "7sea", channel=thread)
    reply = ask(api, "!game", channel=thread)
    assert (reply.channel.id, says(reply.text, "sea-name")) == (thread, True)
    assert says(ask(api, "!game").text, "swade-name")


def test_a_server_that_chose_no_language_has_the_hosts(api):
    with Engine("sqlite://", language="es") as engine, running(api, engine):
        assert ask(api, "!lang").text == es.message("chat-language")
