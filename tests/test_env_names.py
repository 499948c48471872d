"""Variables in the settings' paths, and settings under nearly the right name."""

import re
import shutil
from datetime import date
from pathlib import Path

import pytest

from bot import settings
from bot.cli import main
from bot.store.backends import sqlite_files
from bot.store.backends.sqlite_backups import Backups
from tests.support.fake_discord import ROOT, TOKEN

SAMPLE = ROOT / "tests/data/format-1.db"


@pytest.fixture(autouse=True)
def home(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("USERPROFILE", str(tmp_path / "home"))
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.delenv("GAMES", raising=False)
    return tmp_path / "home"


def load(*lines):
    Path(".env").write_text("\n".join(lines))
    return settings.load()


def put_games_in(path):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    return Path(shutil.copy(SAMPLE, path)).resolve()


def doctor(capsys):
    main(["doctor"])
    return capsys.readouterr().out


@pytest.mark.parametrize(
    "folder",
    [
        *("~/", "$HOME/", "${HOME}/", "%USERPROFILE%\\", "%UserProfile%/", "$env:USERPROFILE\\"),
        *("${env:HOME}/", "$PWD/home/", "%CD%\\home\\", "$GAMES/", "${NESTED}/", "${TILDE}/"),
    ],
)
def test_a_variable_in_a_path_is_expanded(folder, home, monkeypatch):
    monkeypatch.setenv("GAMES", str(home))
    monkeypatch.delenv("PWD", raising=False)
    loaded, faults = load(
        "GAMES=the environment wins",
        "NESTED=$GAMES",
        "TILDE=~",
        f"DATABASE_URL=sqlite:///{folder}games.db",
        f'BACKUP_DIR="{folder}copies"',
    )
    assert (loaded.backups[:2], faults) == ((home / "games.db", home / "copies"), [])


@pytest.mark.parametrize("setting", ["DATABASE_URL=sqlite:///", "BACKUP_DIR="])
@pytest.mark.parametrize(
    "variable", ["$GAMES", "${GAMES}", "%GAMES%", "${GAMES:-x}", "$(pwd)", "`pwd`", "$LOOP"]
)
def test_a_variable_with_no_value_is_refused_by_name(setting, variable):
    [fault] = load("LOOP=$LOOP", f"{setting}{variable}/x")[1]
    assert fault.startswith(f"{setting.partition('=')[0]} has {variable}, which has no value")


@pytest.mark.parametrize("name", ["c$/a.db", "100%.db", "my%20old%20games.db", "$5.db"])
def test_a_sign_that_begins_no_variable_is_part_of_the_name(name):
    loaded, faults = load(f"DATABASE_URL=sqlite:///{name}")
    assert (loaded.database_url, faults) == (f"sqlite:///{name}", [])


@pytest.mark.parametrize("quote", ["", '"', "'"])
@pytest.mark.parametrize("password", ["pa$$word", "$HOME", "a${HOME}b", "$GAMES", "%HOME%"])
def test_a_password_stays_as_typed(password, quote):
    url = f"postgresql://me:{password}@127.0.0.1/my$games?password={password}"
    loaded, faults = load(f"DATABASE_URL={quote}{url}{quote}")
    assert (loaded.database_url, faults) == (url, [])


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("DATABASE_URL=postgres://me:$hunter2@${DB_HOST}/x", "${DB_HOST}"),
        ("DATABASE_URL=postgres://me:$hunter2@h/x?sslrootcert=$HOME/ca.pem", "$HOME"),
        ("SUPPORT_URL=https://$DOMAIN/help", "$DOMAIN"),
        ("PRIVACY_URL=https://example.org/${APP}/privacy", "${APP}"),
    ],
)
def test_a_variable_in_an_address_is_refused_by_name(line, named):
    [fault] = load(line)[1]
    assert (f" has {named}, " in fault, "hunter2" in fault) == (True, False)


@pytest.mark.parametrize("has_namesake", [False, True])
@pytest.mark.parametrize("path", ["$HOME/a.db", "${HOME}/b/a.db", "%GAMES%/a.db", "my$GAMES.db"])
def test_games_under_a_variables_very_name_still_open(path, has_namesake, home, capsys):
    database = put_games_in(path)
    if has_namesake:
        put_games_in(home / "a.db")
    load(f"DATABASE_URL=sqlite:///{path}")
    said = doctor(capsys)
    assert f"{database}, with {sqlite_files.inspect(SAMPLE)[1]} games" in said
    assert "is taken as a name and not as a variable" in said


@pytest.mark.parametrize("backup_dir", ["", "$HOME/backups"])
def test_backups_under_a_variables_very_name_are_still_restored(backup_dir, capsys):
    database = put_games_in("$HOME/a.db")
    Backups(database, database.parent / "backups").make_daily_copy(date(2026, 1, 1))
    database.unlink()
    load("DATABASE_URL=sqlite:///$HOME/a.db", f"BACKUP_DIR={backup_dir}")
    with pytest.raises(SystemExit, match="1"):
        main(["doctor"])
    assert "but there was one" in capsys.readouterr().out
    main(["restore"])
    assert sqlite_files.inspect(database) == sqlite_files.inspect(SAMPLE)


def test_games_that_were_moved_to_the_real_folder_are_found_there(home):
    Path("$HOME").mkdir()
    database = put_games_in(home / "a.db")
    assert load("DATABASE_URL=sqlite:///$HOME/a.db")[0].backups.database == database


WRONG_NAMES = {
    "DATABASE_URL": [
        *("DATABASE_URI=x", "DATABSE_URL=x", "DATABASE-URL=x", "databaseUrl=x", "DB=games.db"),
        *("DEBLOCKLE_DATABASE_URL=x", "DB_URL=sqlite:///x", "DATABASE_PATH=x.sqlite3"),
        "POSTGRES_URL=postgres://me:hunter2@h/x",
    ],
    "BACKUP_DIR": ["BACKUPS_DIR=x", "BAKCUP_DIR=x", "BACKUP_FOLDER=x", "BACKUPS=off"],
    "SHARD_COUNT": ["SHARDS_COUNT=2", "SHARDS=2", "TOTAL_SHARDS=2"],
    "SHARD_IDS": ["SHARD_ID=0", "SHARDS=0,1"],
    "PRIVACY_URL": ["PRIVACY_URI=x", "PRIVACY_POLICY_URL=https://example.org"],
    "SUPPORT_URL": ["SUPORT_URL=x", "SUPPORT_SERVER=https://example.org"],
}


@pytest.mark.parametrize(
    ("setting", "line"), [(name, line) for name, lines in WRONG_NAMES.items() for line in lines]
)
def test_a_wrong_name_is_refused_and_the_line_that_is_advised_keeps_things_as_they_are(
    setting, line
):
    before, [fault] = load(line)
    name = line.partition("=")[0].upper()
    assert fault.startswith(f".env has {name}, but the bot reads {setting}. Rename it.")
    assert "hunter2" not in fault
    after, faults = load(line, re.search(r"add the line (.+) to \.env", fault)[1])
    assert (after.backups[:2], after.shards, faults) == (before.backups[:2], before.shards, [])
    assert (after.privacy_url, after.support_url) == (None, None)


@pytest.mark.parametrize("trace", ["deblockle.db", "backups/deblockle-2026-01-01.db"])
@pytest.mark.parametrize("command", [["run"], ["status"], ["restore"]])
def test_nobody_with_games_in_the_default_database_is_told_to_rename(command, trace, monkeypatch):
    monkeypatch.delenv("DISCORD_TOKEN")
    put_games_in(trace)
    load(wrong := "DATABASE_URI=sqlite:///other.db")
    with pytest.raises(SystemExit) as stopped:
        main(command)
    said = stopped.value.code
    assert (f"kept in {Path('deblockle.db').resolve()}" in said, "Rename" in said) == (True, False)
    loaded, faults = load(wrong, re.search(r"add the line (\S+)", said)[1])
    assert (loaded.backups.database, faults) == (Path("deblockle.db").resolve(), [])


def test_the_backups_made_under_a_wrong_name_are_pointed_out():
    Path("backups").mkdir()
    [fault] = load("BACKUPS_DIR=elsewhere")[1]
    assert f"have gone to {Path('backups').resolve()}" in fault


def test_the_environment_is_checked_for_misspellings_alone(monkeypatch):
    monkeypatch.setenv("DB_URL", "sqlite:///theirs.db")
    assert load()[1] == []
    monkeypatch.setenv("DATABASE_URI", "sqlite:///ours.db")
    [fault] = load()[1]
    assert fault.startswith("The environment has DATABASE_URI")


def test_other_programs_settings_are_passed_over(capsys):
    names = """DATABASE_HOST DATABASE_USER DATABASE_NAME DATABASE_PORT DATABASE_SSL DATABASE DB_URL
        TEST_DATABASE_URL SQLALCHEMY_DATABASE_URI REDIS_URL BASE_URL DATA_DIR BACKUP_DAYS BACKUP
        BACKUP_DISK SUPPORT_EMAIL SUPPORT_ROLE PRIVACY SHARED_DIR CLIENT_ID POSTGRES_DB""".split()  # noqa: SIM905
    load(*(f"{name}=their$UNSET" for name in names), "DB=mysql://h/x", "DATABASE_URI=")
    assert "The settings are sound" in doctor(capsys)
