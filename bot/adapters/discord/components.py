"""A reply's buttons, and the form that a sheet is pasted into."""

from typing import TypeVar

import discord
from discord import ui

from pifia.bot.messages import Choice, Reply
from pifia.bot.text.locale import Locale
from pifia.bot.text.spans import Style, shorten, utf16_length

# A button's id starts so if it was shown to one person, whose tap then counts as private.
IN_PRIVATE = "private:"
TEMPLATE = "template"

_ROWS = _A_ROW = 5
_LONGEST_FORM, _LONGEST_ID = 4000, 100
_STYLES = {"primary": discord.ButtonStyle.primary, "danger": discord.ButtonStyle.danger}

V = TypeVar("V", ui.View, ui.Modal)


def view_of(reply: Reply) -> ui.View:
    rows = [[_button(each, reply) for each in row] for row in reply.rows]
    if template := next((e.text for e in reply.spans if e.style is Style.TEMPLATE), None):
        label = "📋 " + shorten(template.partition("\n")[0], 30)
        rows.append([ui.Button(label=label, custom_id=TEMPLATE)])
    if len(rows) > _ROWS or any(len(row) > _A_ROW for row in rows):
        buttons = [each for row in rows for each in row][: _ROWS * _A_ROW]
        width = -(-len(buttons) // _ROWS)
        rows = [buttons[at : at + width] for at in range(0, len(buttons), width)]
    view = ui.View(timeout=None)
    for number, row in enumerate(rows):
        for button in row:
            button.row = number
            view.add_item(button)
    return _unwatched(view)


def form_for(begun: str, locale: Locale) -> ui.Modal:
    """Its id is the command that comes before what is pasted. More than that is shown in it."""
    command = begun.partition("\n")[0]
    if utf16_length(command) > _LONGEST_ID:
        command = command.split()[0]
    sheet = None if command == begun else f"{begun}\n"[:_LONGEST_FORM]
    form = ui.Modal(title=command.split()[0], custom_id=command)
    field: ui.TextInput[ui.Modal] = ui.TextInput(
        style=discord.TextStyle.paragraph, default=sheet, max_length=_LONGEST_FORM
    )
    return _unwatched(form.add_item(ui.Label(text=locale.plain("chat-form"), component=field)))


def _button(choice: Choice, reply: Reply) -> ui.Button[ui.View]:
    style = _STYLES.get(choice.style, discord.ButtonStyle.secondary)
    return ui.Button(
        label=choice.label, custom_id=IN_PRIVATE * bool(reply.to) + choice.id, style=style
    )


def _unwatched(view: V) -> V:
    """Or the library would keep it in memory, to dispatch its taps itself."""
    view.stop()
    return view
