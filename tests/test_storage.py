import logging

import pytest
from alembic import command

from telegram_bot.errors import OperatorError
from telegram_bot.logs import RedactingFormatter
from telegram_bot.storage.database import Database
from telegram_bot.storage.migrations import alembic_config, migrate


@pytest.fixture
def database(tmp_path):
    database = Database(f"sqlite:///{tmp_path / 'tamada.db'}")
    yield database
    database.close()


def test_the_migrations_give_the_tables_that_the_code_expects(database):
    migrate(database)
    with database.engine.begin() as connection:
        command.check(alembic_config(connection))
        assert connection.exec_driver_sql("select count(*) from game").scalar() == 0


def test_a_database_of_a_later_release_is_left_alone(database):
    migrate(database)
    with database.engine.begin() as connection:
        connection.exec_driver_sql("update alembic_version set version_num = '9999'")
    with pytest.raises(OperatorError, match="newer Tamada"):
        migrate(database)


def test_a_file_that_is_no_database_is_left_alone(database):
    database.backend.path.write_text("my notes " * 100)
    with pytest.raises(OperatorError, match="not a database"):
        migrate(database)
    assert database.backend.path.read_text() == "my notes " * 100


def test_the_token_never_reaches_a_log():
    error = ValueError("POST /bot123456:AAH-secret_secret/getMe and /file/bot123456%3AAAH-secret_secret/a")
    record = logging.makeLogRecord({"msg": str(error), "exc_info": (ValueError, error, None)})
    assert "secret" not in RedactingFormatter().format(record)
