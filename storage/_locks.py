"""PostgreSQL's advisory locks, by name. SQLite has one writer at a time and needs none."""

from hashlib import blake2b

from sqlalchemy import Connection, func, select


def lock_until_commit(connection: Connection, name: str) -> bool:
    """Wait for it. False if the database has no such locks, and so nothing can have changed."""
    if connection.dialect.name != "postgresql":
        return False
    connection.execute(select(func.pg_advisory_xact_lock(_key(name))))
    return True


def _key(name: str) -> int:
    return int.from_bytes(blake2b(f"pifia {name}".encode(), digest_size=8).digest(), signed=True)
