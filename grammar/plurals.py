"""The plural of a group's name, by each language's usual rules."""

import re

# A name's head ends before these.
_LINKS = frozenset("of with from in the de del con sin a al en".split())  # noqa: SIM905

# The first that fits a word. One that none fits takes an "s".
_ENDINGS = {
    "en": (
        (r"([^su]s|men|folk|people|sheep|deer|bison|cattle|dead|cavalry|infantry)$", r"\1"),
        (r"^(hu|sha|ger|ro|cai)man$", r"\1mans"),
        (r"(m)an$", r"\1en"),
        (r"(l|thie)f$", r"\1ves"),
        (r"^(child)$", r"\1ren"),
        (r"([^aeiou])y$", r"\1ies"),
        (r"(s|x|z|ch|sh)$", r"\1es"),
    ),
    "es": (
        (r"^(gris|res)$", r"\1es"),
        (r"^(j)oven$", r"\1óvenes"),
        (r"([sx])(?<![áéíóú]s)$", r"\1"),
        (r"(m)an$", r"\1en"),
        *(
            (rf"{marked}([ns])$", rf"{plain}\1es")
            for marked, plain in zip("áéíóú", "aeiou", strict=True)
        ),
        (r"z$", "ces"),
        (r"([aeiouáéíóú][lrndj]|[eu]y)$", r"\1es"),
    ),
}


def plural(name: str, language: str) -> str:
    """`Union soldiers`, `Lobos grises del norte`. One that is plural already stays as it is."""
    words = name.split(" ")
    end = next((at for at, each in enumerate(words) if at and each.lower() in _LINKS), len(words))
    head = range(end) if language == "es" else range(end - 1, end)
    if _of_word(words[head[0]], language) == words[head[0]]:
        return name
    return " ".join(_of_word(w, language) if at in head else w for at, w in enumerate(words))


def is_plural(name: str, language: str) -> bool:
    return plural(name, language) == name and bool(re.search(r"(s|men)\b", name))


def _of_word(word: str, language: str) -> str:
    if not (word[-1:].islower() and word[-1].isalpha() and ord(word[-1]) < 0x250):
        return word
    for pattern, ending in _ENDINGS[language]:
        if re.search(pattern, word, re.IGNORECASE):
            return re.sub(pattern, ending, word, flags=re.IGNORECASE)
    return f"{word}s"
