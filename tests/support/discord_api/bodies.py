"""What the body of a request may hold. Lengths are counted in UTF-16 units, to be strict."""

import re

from tests.support.bot_api import utf16
from tests.support.discord_api.errors import ApiError, require

MOST_BYTES = 10 * 2**20
SUPPRESS_EMBEDS, EPHEMERAL, LOADING, SILENT = 1 << 2, 1 << 6, 1 << 7, 1 << 12
STRING, BOOLEAN, ATTACHMENT = 3, 5, 11
ROW, BUTTON, TEXT_INPUT, LABEL = 1, 2, 4, 18
_LOCALES = {
    *("id", "da", "de", "en-GB", "en-US", "es-ES", "es-419", "fr", "hr", "it", "lt", "hu", "nl"),
    *("no", "pl", "pt-BR", "ro", "fi", "sv-SE", "vi", "tr", "cs", "el", "bg", "ru", "uk", "hi"),
    *("th", "zh-CN", "ja", "zh-TW", "ko"),
}


def _text(value, most, what, least=1):
    require(isinstance(value, str) and least <= utf16(value) <= most, f"invalid {what}: {value!r}")
    require(not least or value.strip(), f"blank {what}")


def check_message(body, files, flags=SUPPRESS_EMBEDS | SILENT):
    _text(body.get("content") or "", 2000, "content", least=0)
    require(len(str(body.get("nonce", ""))) <= 25, "nonce is too long")
    require(not (body.get("flags") or 0) & ~flags, "invalid flags")
    require(not body.get("embeds") and not body.get("tts"), "embeds and speech are not modelled")
    _check_buttons(body.get("components") or ())
    allowed = body.get("allowed_mentions") or {}
    parsed = set(allowed.get("parse", ()))
    require(parsed <= {"users", "roles", "everyone"}, "invalid allowed mentions")
    for kind in ("users", "roles"):
        require(not (kind in parsed and allowed.get(kind)), f"{kind} both parsed and listed")
        listed = list(map(str, allowed.get(kind, ())))
        require(len(set(listed)) == len(listed) <= 100, f"too many {kind}, or one twice")
        require(all(map(str.isdigit, listed)), f"invalid {kind}")
    require(len(files) <= 10, "too many files")
    if any(len(content) > MOST_BYTES for _, content in files):
        raise ApiError(413, 40005, "Request entity too large", violation=True)


def _check_buttons(rows):
    require(len(rows) <= 5, "more than 5 rows")
    for row in rows:
        require(row["type"] == ROW and 1 <= len(row["components"]) <= 5, "invalid row")
    buttons = [each for row in rows for each in row["components"]]
    for button in buttons:
        require(button["type"] == BUTTON and button["style"] in (1, 2, 3, 4), "invalid button")
        _text(button.get("label"), 80, "label")
        _text(button.get("custom_id"), 100, "custom_id")
    require(len({each["custom_id"] for each in buttons}) == len(buttons), "custom_id repeated")


def check_choices(body):
    require(len(body["choices"]) <= 25, "more than 25 choices")
    for choice in body["choices"]:
        _text(choice["name"], 100, "choice name")
        _text(choice["value"], 100, "choice value", least=0)


def check_modal(body):
    _text(body["custom_id"], 100, "custom_id")
    _text(body["title"], 45, "title")
    require(1 <= len(body["components"]) <= 5, "a modal has 1 to 5 components")
    for holder in body["components"]:
        field = input_of(holder)
        require(field["type"] == TEXT_INPUT and field["style"] in (1, 2), "invalid text input")
        _text((holder if holder["type"] == LABEL else field).get("label"), 45, "label")
        _text(field["custom_id"], 100, "custom_id")
        _text(field.get("placeholder") or "", 100, "placeholder", least=0)
        _text(field.get("value") or "", 4000, "value", least=0)
        require(1 <= field.get("max_length", 1) <= 4000, "invalid max_length")


def input_of(holder):
    if holder["type"] == LABEL:
        return holder["component"]
    require(holder["type"] == ROW and len(holder["components"]) == 1, "invalid row")
    return holder["components"][0]


def check_commands(commands):
    require(len(commands) <= 100, "more than 100 commands", code=30032)
    _check_named(commands)
    for command in commands:
        options = command.get("options") or []
        require(command.get("type", 1) == 1 and len(options) <= 25, "invalid command")
        _check_named(options)
        needed = [bool(each.get("required")) for each in options]
        require(needed == sorted(needed, reverse=True), "required options come first")
        for option in options:
            require(option["type"] in (STRING, BOOLEAN, ATTACHMENT), "option is not modelled")
            require(option["type"] == STRING or not option.get("autocomplete"), "autocomplete")
            require(1 <= option.get("max_length", 1) <= 6000, "invalid max_length")


def in_every_locale(named, field):
    return {None: named[field], **(named.get(f"{field}_localizations") or {})}


def _check_named(siblings):
    for named in siblings:
        names, descriptions = (in_every_locale(named, each) for each in ("name", "description"))
        require({*names, *descriptions} <= {None, *_LOCALES}, "unknown locale")
        for name in names.values():
            require(re.fullmatch(r"[-'\w]{1,32}", name) and name == name.lower(), f"name {name!r}")
        for description in descriptions.values():
            _text(description, 100, "description")
    # A name in any locale must differ from the others' names there, and from their default ones.
    for locale in _LOCALES:
        names = [
            name
            for each in siblings
            for name in {each["name"], in_every_locale(each, "name").get(locale, each["name"])}
        ]
        repeated = {name for name in names if names.count(name) > 1}
        require(not repeated, f"names repeated in {locale}: {repeated}")
