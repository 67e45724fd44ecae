"""People talking on the local Bot API server."""

GROUP = -1001234567890123
ANA = {"id": 7_000_000_001, "is_bot": False, "first_name": "Ana", "language_code": "en"}
BETO = {"id": 7_000_000_002, "is_bot": False, "first_name": "Beto", "language_code": "es-419"}


def say(api, text, *, user=ANA, chat=GROUP, **fields):
    message = {
        "message_id": next(api.message_ids),
        "date": 1_700_000_000,
        "chat": {"id": chat, "type": "private" if chat > 0 else "supergroup"},
        "from": user,
        **({} if text is None else {"text": text}),
        **fields,
    }
    api.push(message=message)
    return message


def edit(api, message, text):
    api.push(edited_message=message | {"text": text, "edit_date": 1_700_000_001})


def styled(message, kind):
    """The stretches of a sent message that have entities of one type."""
    units = message["text"].encode("utf-16-le")
    return [
        units[2 * entity["offset"] : 2 * (entity["offset"] + entity["length"])].decode("utf-16-le")
        for entity in message["entities"]
        if entity["type"] == kind
    ]


def answered(message):
    return message["reply_parameters"]["message_id"]
