import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from pifia.storage import Address, Database, StorageError, UnknownSchemaError, migrations
from pifia.storage.models import Model

NOW = datetime(2026, 1, 1, tzinfo=UTC)
SALOON = Address("telegram", "-1001234567890123")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new folder" / "pifia.db"


@pytest.fixture
def database(path):
    with closing(Database(f"sqlite:///{path}")) as database:
        yield database


@pytest.fixture
def either(either_database):
    with closing(Database(either_database)) as database:
        yield database


def test_the_migrations_build_what_the_models_describe(either):
    with either._engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Model.metadata) == []


@pytest.mark.parametrize(
    ("pragma", "value"), [("journal_mode", "wal"), ("synchronous", 2), ("foreign_keys", 1)]
)
def test_sqlite_is_set_to_lose_nothing(database, pragma, value):
    with database._engine.connect() as connection:
        assert connection.exec_driver_sql(f"PRAGMA {pragma}").scalar() == value


def test_a_transaction_holds_the_write_lock_from_its_first_read(database, path):
    with database.transaction() as transaction, closing(sqlite3.connect(path, timeout=0)) as other:
        transaction.tables.lock(SALOON)
        with pytest.raises(sqlite3.OperationalError, match="locked"):
            other.execute("BEGIN IMMEDIATE")


def test_a_transaction_that_raises_saves_nothing(either):
    def half_done():
        with either.transaction() as transaction:
            transaction.tables.create(SALOON, NOW)
            raise KeyError

    with pytest.raises(KeyError):
        half_done()
    with either.transaction() as transaction:
        assert transaction.tables.lock(SALOON) is None


def test_a_moved_chat_keeps_every_topics_table(either):
    with either.transaction() as transaction:
        tables = [transaction.tables.create(Address("t", "old", each), NOW) for each in "ab"]
        for _ in range(2):
            transaction.tables.move("t", "old", "new")
        moved = [transaction.tables.lock(Address("t", "new", each)) for each in "ab"]
        assert moved == [table._replace(chat="new") for table in tables]


def test_a_database_from_a_later_version_is_refused_untouched(database, path):
    database.close()
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    before = path.read_bytes()
    with pytest.raises(UnknownSchemaError):
        Database(f"sqlite:///{path}")
    assert path.read_bytes() == before


@pytest.mark.parametrize("url", ["pifia.db", "nosuch://x", "sqlite:////dev/null/pifia.db"])
def test_a_url_that_does_not_serve(url):
    with pytest.raises(StorageError):
        Database(url)


def test_a_later_version_is_refused_on_either_database(either, either_database):
    with either._engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(UnknownSchemaError):
        Database(either_database)


def test_workers_that_start_together_migrate_once(postgres):
    program = f"from pifia.storage import Database; Database({postgres.emptied()!r}).close()"
    workers = [subprocess.Popen([sys.executable, "-c", program]) for _ in range(3)]
    assert [worker.wait() for worker in workers] == [0, 0, 0]


def test_a_migration_backs_up_sqlite_first(database, path, tmp_path, monkeypatch):
    with database.transaction() as transaction:
        transaction.tables.create(SALOON, NOW)
    scripts = shutil.copytree(migrations.SCRIPTS, tmp_path / "scripts")
    (scripts / "versions/later.py").write_text(
        "from alembic import op\n"
        "revision, down_revision = '0003', '0002'\n"
        "def upgrade(): op.execute('DELETE FROM tables')\n"
    )
    monkeypatch.setattr(migrations, "SCRIPTS", scripts)
    Database(f"sqlite:///{path}").close()
    for file, count in ((path, 0), (f"{path}.schema-0002.bak", 1)):
        with closing(sqlite3.connect(file)) as connection:
            assert connection.execute("SELECT count(*) FROM tables").fetchone() == (count,)


def test_one_holds_a_lease_until_its_connection_is_lost(postgres):
    with closing(Database(postgres.emptied())) as database:
        first, second, other = map(database.lease, ("send", "send", "sync"))
        assert [each.acquire() for each in (first, second, other)] == [True, False, True]
        postgres.crash()
        assert (first.is_held(), second.acquire()) == (False, False)
        postgres.start()
        assert (second.acquire(), first.acquire()) == (True, False)
        for each in (first, second, other):
            each.release()
