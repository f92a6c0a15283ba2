import re
import sqlite3
from contextlib import closing

import pytest
from keeping import club, nets, result, sheet_of

from partscore import game
from partscore.club import Club, evenings
from partscore.club.host_key import host_key
from partscore.club.plans import Plan
from partscore.table import Table

__all__ = ["club"]


@pytest.fixture
def backup(run, club, tmp_path):
    sheet_of(club, "rubber", result("4H", "Ann", 10))
    evenings.start(club, ["Ann", "Bob", "Eve"], Plan(game("booby")))
    Table.open(game("pirate").sitting(seed=1), {}, club)
    file = tmp_path / "my backup?#.sqlite3"
    assert "5 names, 1 evening, 2 sheets and 1 online game" in run("backup", file, "--data", club.folder).out
    return file


def test_a_backup_carries_everything_but_the_hosts_key(run, club, backup, tmp_path):
    assert run("restore", backup, "--data", tmp_path / "new").status == 0
    with Club(tmp_path / "new") as restored:
        assert list(restored.db.iterdump()) == list(club.db.iterdump())
        assert host_key(restored) != host_key(club)


def test_a_backup_made_during_a_write_has_none_of_it(run, club, backup, tmp_path):
    before = nets(club)
    with club.transaction():
        sheet_of(club, "brint", result("4H", "Ann", 10))
        assert run("backup", backup, "--data", club.folder, "--replace").status == 0
    run("restore", backup, "--data", tmp_path / "new")
    with Club(tmp_path / "new") as restored:
        assert nets(restored) == before


def test_a_restore_replaces_nothing_unasked_and_saves_what_it_replaces(run, club, backup):
    then = nets(club)
    sheet_of(club, "brint", result("4H", "Ann", 10))
    now = nets(club)
    refused = run("restore", backup, "--data", club.folder)
    assert (refused.status, nets(club)) == (2, now)
    assert "would replace 5 names, 1 evening, 3 sheets" in refused.err
    # The club is open throughout, as it is in a running server.
    kept = re.search("saved in (.*)", run("restore", backup, "--data", club.folder, "--replace").out)[1]
    assert nets(club) == then
    run("restore", kept, "--data", club.folder, "--replace")
    assert nets(club) == now


def test_a_backup_never_writes_over_a_file_unasked_or_over_the_database(run, club, backup, tmp_path):
    assert "already exists" in run("backup", backup, "--data", club.folder).err
    assert "the database itself" in run("backup", club.path, "--data", club.folder, "--replace").err
    assert "cannot write" in run("backup", tmp_path / "no" / "such", "--data", club.folder).err
    assert "nothing is kept in" in run("backup", tmp_path / "b", "--data", tmp_path / "mistyped").err


@pytest.mark.parametrize("kept", [0, 5000])
def test_a_damaged_database_is_moved_aside_for_a_restore(run, club, backup, kept):
    then = nets(club)
    club.close()
    club.path.write_bytes(damaged := club.path.read_bytes()[:kept] + b"damage" * 30_000)
    assert "a database that cannot be read" in run("restore", backup, "--data", club.folder).err
    assert run("restore", backup, "--data", club.folder, "--replace").status == 0
    assert nets(club) == then
    assert [file.read_bytes() for file in club.folder.glob("before-restore-*.sqlite3")] == [damaged]


def execute(file, statement):
    with closing(sqlite3.connect(file)) as db:
        db.execute(statement)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda file: file.unlink(), "no such file"),
        (lambda file: file.write_bytes(b""), "not a Partscore backup"),
        (lambda file: file.write_text("contract,declarer\n" * 50), "not a Partscore backup"),
        (lambda file: file.write_bytes(file.read_bytes()[:20_000]), "damaged"),
        (lambda file: execute(file, "DROP TABLE nets"), "not a Partscore backup"),
        (lambda file: execute(file, "PRAGMA user_version = 999"), "newer Partscore"),
    ],
)
def test_a_bad_backup_changes_nothing(run, club, backup, spoil, message):
    before = list(club.db.iterdump())
    spoil(backup)
    status, _, err = run("restore", backup, "--data", club.folder, "--replace")
    assert (status, list(club.db.iterdump())) == (2, before)
    assert message in err
