from uuid import uuid4

from pifia.bot import Incoming, Person

ANA = Person("1", "Ana")


def incoming(text, **fields):
    defaults = {"platform": "test", "chat": "saloon", "id": uuid4().hex, "sender": ANA}
    return Incoming(text=text, **defaults | fields)


def drain(engine, chat="saloon", **options):
    """Everything that waits to be sent to a chat."""
    sent = []
    while outgoing := engine.next_outgoing("test", chat, **options):
        engine.mark_sent(outgoing, f"sent-{outgoing.id}")
        sent.append(outgoing)
    return sent
