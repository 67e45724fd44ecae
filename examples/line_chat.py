"""Pifia on a chat of its own, using only the public interface.

Run `python examples/line_chat.py 7777`, then `nc 127.0.0.1 7777`, and type `ana: /r 2d6`.
"""

import socketserver
import sys
from uuid import uuid4

from pifia.bot import Engine, Incoming, Person

PLATFORM = "lines"


class Chat(socketserver.StreamRequestHandler):
    """Each connection is a table. Its lines are `name: text`, or `name: >id` to take a choice."""

    def handle(self) -> None:
        table = uuid4().hex
        for line in self.rfile:
            name, _, said = (part.strip() for part in line.decode().partition(":"))
            message = Incoming(
                platform=PLATFORM,
                chat=table,
                id=uuid4().hex,
                sender=Person(id=f"{table}/{name}", name=name),
                text=said,
                choice=said[1:] if said.startswith(">") else None,
            )
            if notice := engine.handle(message).notice:
                self.write(f"({name}) {notice}")
            self.deliver(table)

    def deliver(self, table: str) -> None:
        for chat in engine.waiting_chats(PLATFORM):
            while chat.startswith(table) and (outgoing := engine.next_outgoing(PLATFORM, chat)):
                if outgoing.reply.to:
                    # This chat has no private messages, and a secret must not go to the table.
                    engine.mark_failed(outgoing)
                    continue
                self.write(outgoing.reply.text)
                for choice in outgoing.reply.choices:
                    self.write(f"[{choice.label}] >{choice.id}")
                engine.mark_sent(outgoing)

    def write(self, text: str) -> None:
        self.wfile.write(f"{text}\n".encode())


if __name__ == "__main__":
    address = ("127.0.0.1", int(sys.argv[1]))
    with Engine("sqlite:///lines.db") as engine, socketserver.TCPServer(address, Chat) as server:
        print(server.server_address[1], flush=True)
        server.serve_forever()
