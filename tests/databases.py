"""A database for one test: an SQLite file, or with TAMADA_TEST_ON=postgres one on a real PostgreSQL.

The server is a throwaway cluster on loopback, which starts when a test first needs it.
"""

import atexit
import os
import shutil
import socket
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from functools import cache
from importlib.util import find_spec
from itertools import count
from pathlib import Path

from telegram_bot.operating.backups import back_up
from telegram_bot.storage.database import Database
from telegram_bot.storage.migrations import migrate

SQLITE, POSTGRES = KINDS = "sqlite", "postgres"
_numbers = count()


def new_database(folder, kind=None, migrated=True):
    kind = kind or os.environ.get("TAMADA_TEST_ON") or SQLITE
    return {SQLITE: SqliteFile, POSTGRES: PostgresDatabase}[kind](folder, migrated)


class SqliteFile:
    def __init__(self, folder, migrated):
        self._path = folder / "tamada.db"
        self.url = f"sqlite:///{self._path}"
        if migrated and not self._path.exists():
            self._path.write_bytes(_migrated_file())

    def as_file(self):
        return self._path

    def query(self, sql):
        with closing(sqlite3.connect(self._path, isolation_level=None)) as connection:
            return connection.execute(sql).fetchall()

    def close(self):
        pass


class PostgresDatabase:
    def __init__(self, folder, migrated):
        self.server, self._folder, self.name = server(), folder, f"test_{next(_numbers)}"
        self.url, self._connection = self.server.url(self.name), None
        self.server.run(f"create database {self.name} template {'migrated' if migrated else 'template1'}")

    def as_file(self):
        with closing(Database(self.url)) as database:
            back_up(database, path := self._folder / "postgres.db", replace=True)
        return path

    def query(self, sql):
        if self._connection is None or self._connection.closed:
            self._connection = self.server.connect(self.name)
        cursor = self._connection.execute(sql)
        return cursor.fetchall() if cursor.description else []

    def cut_off(self):
        """Ends the bot's connections, and takes no new ones until `let_in`."""
        self.query("select 1")
        self.server.run(f"alter database {self.name} allow_connections false")
        bots = f"datname = '{self.name}' and application_name = 'tamada'"
        self.server.run(f"select pg_terminate_backend(pid) from pg_stat_activity where {bots}")

    def let_in(self):
        self.server.run(f"alter database {self.name} allow_connections true")

    def close(self):
        if self._connection:
            self._connection.close()
        self.server.run(f"drop database if exists {self.name} with (force)")


class Server:
    def __init__(self, programs):
        self._programs, self._folder = programs, Path(tempfile.mkdtemp(prefix="tamada-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if getattr(os, "geteuid", lambda: 1)() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self.port = free_port()
        self._call(
            "initdb", "--auth=trust", "--username=tamada", "--encoding=UTF8", "--no-locale", "--no-sync"
        )
        options = f"-h 127.0.0.1 -p {self.port} -c unix_socket_directories= -c fsync=off"
        self._call("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")
        atexit.register(self._stop)
        self.run("create database migrated")
        with closing(Database(self.url("migrated"))) as database:
            migrate(database)

    def url(self, name):
        return f"postgresql://tamada:not-a-real-password@127.0.0.1:{self.port}/{name}"

    def connect(self, name):
        import psycopg
        from psycopg.types.string import TextLoader

        connection = psycopg.connect(self.url(name), autocommit=True)
        connection.adapters.register_loader("json", TextLoader)
        return connection

    def run(self, sql):
        with self.connect("postgres") as connection:
            connection.execute(sql)

    def _call(self, program, *arguments):
        command = [self._programs / program, "--pgdata=data", *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL)

    def _stop(self):
        self._call("pg_ctl", "stop", "--mode=immediate")
        shutil.rmtree(self._folder)


@cache
def server():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), key=lambda path: float(path.parts[-3]))
    control = debian[-1] if debian else shutil.which("pg_ctl")
    if control is None or find_spec("psycopg") is None:
        from tests.skipping import unavailable

        unavailable(
            "PostgreSQL's server (Debian's package `postgresql`) or the `postgres` extra is not installed"
        )
    return Server(Path(control).resolve().parent)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@cache
def _migrated_file():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "tamada.db"
        with closing(Database(f"sqlite:///{path}")) as database:
            migrate(database)
        return path.read_bytes()
