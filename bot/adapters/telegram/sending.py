"""A reply as a call to Telegram."""

import re
from typing import Any

from telegram import (
    Bot,
    CopyTextButton,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputFile,
    LinkPreviewOptions,
    Message,
    ReplyParameters,
)
from telegram.error import BadRequest

from pifia.bot.adapters.telegram.entities import entities_of
from pifia.bot.messages import POSTED, Choice, Outgoing, Reply, is_posted
from pifia.bot.text.spans import Style, shorten, utf16_length

_GONE = re.compile("to edit not found|can't be edited|no text in|message_id_invalid", re.IGNORECASE)
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
_LONGEST_COPY = 256


async def send(bot: Bot, outgoing: Outgoing) -> str | None:
    reply, chat = outgoing.reply, outgoing.chat
    if is_posted(chat):
        await _edit(bot, reply, inline_message_id=chat.removeprefix(POSTED))
        return chat
    if outgoing.edits is None:
        return str((await _post(bot, outgoing)).message_id)
    try:
        await _edit(bot, reply, chat_id=int(chat), message_id=int(outgoing.edits))
    except BadRequest as error:
        if _GONE.search(error.message):
            return None
        raise
    return outgoing.edits


async def _post(bot: Bot, outgoing: Outgoing) -> Message:
    reply, chat = outgoing.reply, int(outgoing.chat)
    options: dict[str, Any] = {
        "message_thread_id": int(outgoing.topic) if outgoing.topic else None,
        "reply_markup": _keyboard(reply),
        "disable_notification": outgoing.live or None,
    }
    if outgoing.reply_to:
        answered = ReplyParameters(int(outgoing.reply_to), allow_sending_without_reply=True)
        options["reply_parameters"] = answered
    entities = entities_of(reply.spans)
    if reply.file and reply.file.content:
        file = InputFile(reply.file.content, filename=reply.file.name)
        options |= {"caption": reply.text, "caption_entities": entities, "write_timeout": 120}
        return await (bot.send_photo if reply.file.is_picture else bot.send_document)(
            chat, file, **options
        )
    return await bot.send_message(
        chat, reply.text, entities=entities, link_preview_options=_NO_PREVIEW, **options
    )


async def _edit(bot: Bot, reply: Reply, **which: Any) -> None:
    which |= {"entities": entities_of(reply.spans), "reply_markup": _keyboard(reply)}
    try:
        await bot.edit_message_text(reply.text, link_preview_options=_NO_PREVIEW, **which)
    except BadRequest as error:
        if "not modified" not in error.message:
            raise


def _keyboard(reply: Reply) -> InlineKeyboardMarkup | None:
    rows = [list(map(_button, row)) for row in reply.rows]
    templates = (span.text for span in reply.spans if span.style is Style.TEMPLATE)
    if template := next((each for each in templates if utf16_length(each) <= _LONGEST_COPY), None):
        label = "📋 " + shorten(template.replace("\n", " · "), 30)
        rows.append([InlineKeyboardButton(label, copy_text=CopyTextButton(template))])
    return InlineKeyboardMarkup(rows) if rows else None


def _button(choice: Choice) -> InlineKeyboardButton:
    style = None if choice.style == "plain" else choice.style
    return InlineKeyboardButton(choice.label, callback_data=choice.id, style=style)
