import sqlite3
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from club.base.refusals import Invalid
from club.ops.backups import read_only_uri, restore


@pytest.fixture
def database(tmp_path):
    path = tmp_path / "Zoë's 100% club #2?.backup"
    with closing(sqlite3.connect(path)) as made:
        made.execute("CREATE TABLE games (id)")
    return path


def test_a_file_on_a_windows_share_opens_and_stays_as_it_is(database):
    # Here a path that begins with two slashes is the same as with one.
    shared = PureWindowsPath(f"/{database}")
    assert shared.drive.startswith("\\\\")
    with closing(sqlite3.connect(read_only_uri(shared), uri=True)) as opened:
        assert opened.execute("SELECT count(*) FROM games").fetchone() == (0,)
        with pytest.raises(sqlite3.OperationalError, match="readonly"):
            opened.execute("DROP TABLE games")


@pytest.mark.django_db
@pytest.mark.parametrize("keep", [0, 200, None], ids=["empty", "cut short", "another program's"])
def test_bad_contents_are_called_so(database, keep):
    database.write_bytes(database.read_bytes()[:keep])
    with pytest.raises(Invalid, match="not a Parlour backup, or it is damaged"):
        restore(database)


@pytest.mark.django_db
def test_what_cannot_be_read_is_not_called_damaged(tmp_path):
    with pytest.raises(Invalid, match="Cannot copy"):
        restore(tmp_path)
