import codecs
import logging
import re
import tomllib
from pathlib import Path

import pytest

from bot import settings
from bot.cli import main
from bot.host.doctor import HOSTS_THAT_WIPE, faults_before_login
from bot.host.logs import OneLineFormatter
from bot.host.stray_token import stray_tokens
from bot.settings import Settings
from tests.support.fake_discord import ROOT, TOKEN

URL = r"sqlite:///C:\new\table $1 é.db"
PLAIN = f"# A note\nDISCORD_TOKEN={TOKEN}\n\nDATABASE_URL={URL}\n"

SAVED_AS = {
    "plain": PLAIN,
    "BOM": PLAIN.removeprefix("# A note\n").encode("utf-8-sig"),
    "CRLF": PLAIN.replace("\n", "\r\n"),
    "UTF-16": PLAIN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + PLAIN.encode("utf-16-be"),
    "UTF-16 without a mark": PLAIN.encode("utf-16-le"),
    "UTF-16 big-endian without a mark": PLAIN.encode("utf-16-be"),
    "Windows-1252 with curly quotes": re.sub("=(.*)", r"=“\1”", PLAIN).encode("cp1252"),
    "Windows-1252": PLAIN.encode("cp1252"),
    "double quotes": re.sub("=(.*)", r'="\1"', PLAIN),
    "single quotes": re.sub("=(.*)", r"='\1'", PLAIN),
    "curly quotes": re.sub("=(.*)", r"=“\1”", PLAIN),
    "spaces": re.sub("=(.*)", r" = \1  ", PLAIN),
    "a comment after": re.sub("=(.*)", r"=\1 # mine", PLAIN),
    "export": PLAIN.replace("\nD", "\nexport D"),
    "set": PLAIN.replace("\nD", "\nset D"),
    "lower case": PLAIN.replace("DISCORD_TOKEN", "discord_token"),
    "Bot": PLAIN.replace("TOKEN=", "TOKEN=Bot "),
    "the example, filled in": (ROOT / ".env.example").read_text() + PLAIN,
}


@pytest.mark.parametrize("content", SAVED_AS.values(), ids=SAVED_AS)
def test_env_is_read_as_people_save_it(content):
    Path(".env").write_bytes(content if isinstance(content, bytes) else content.encode())
    loaded, faults = settings.load()
    assert (loaded.discord_token.get_secret_value(), loaded.database_url, faults) == (
        TOKEN,
        URL,
        [],
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("folder", ["a", "é", "Zoë", "“Données”", "€"])
def test_a_very_short_env_is_read(folder, encoding):
    Path(".env").write_text(f"BACKUP_DIR={folder}\n", encoding=encoding)
    assert Settings().backup_dir == Path(folder.strip("“”"))


@pytest.mark.parametrize("command", [("doctor",), ("run", "--or-demo"), ("status",)])
def test_an_env_that_is_not_text_is_refused(command):
    Path(".env").write_bytes(b"\x89PNG\x00\x81\x8d")
    assert refusal(*command).startswith("Cannot use .env: it is not text")


def test_the_environment_wins_and_an_argument_wins_over_that(monkeypatch):
    Path(".env").write_text("DATABASE_URL=sqlite:///file.db")
    monkeypatch.setenv("DATABASE_URL", "sqlite:///environment.db")
    assert Settings().database_url.endswith("environment.db")
    assert Settings(database_url="sqlite:///argument.db").database_url.endswith("argument.db")


def test_the_example_explains_every_setting():
    explained = re.findall(r"(?m)^# .+\n([A-Z_]+)=", (ROOT / ".env.example").read_text())
    assert explained == [name.upper() for name in Settings.model_fields]


@pytest.mark.parametrize(
    ("text", "ids"), [("0,1", [0, 1]), ("3, 1 2", [1, 2, 3]), ("0 - 2,7", [0, 1, 2, 7])]
)
def test_shard_ids(text, ids):
    assert [shard.id for shard in Settings(shard_count=8, shard_ids=text).shards] == ids


def refusal(*arguments):
    with pytest.raises(SystemExit) as stopped:
        main(arguments)
    return stopped.value.code


@pytest.mark.parametrize(
    ("value", "named"),
    [
        ("123456789012345678", "application id"),
        ("aB3_-" * 6 + "zz", "client secret"),
        ("af" * 32, "public key"),
    ],
)
def test_what_is_not_the_token_is_named_and_not_repeated(value, named):
    Path(".env").write_text(f"DISCORD_TOKEN={value}")
    said = refusal("run", "--or-demo")
    assert (named in said, value in said) == (True, False)


@pytest.mark.parametrize(
    "password", ["hunter2/x", "hunter2#x", "x@hunter2", "1?hunter2", "[hunter2"]
)
def test_bad_settings_are_reported_together_without_their_secrets(password):
    lines = [
        "",
        TOKEN,
        f"DATABASE_URL=postgres://me:{password}@127.0.0.1/db",
        "SHARD_COUNT=2",
        "SHARD_IDS=2",
    ]
    Path(".env").write_text("\n".join(lines))
    said = refusal("run")
    assert [line.split()[0] for line in said.splitlines()] == [
        "Line",
        "DATABASE_URL",
        "SHARD_IDS",
        "DISCORD_TOKEN",
        "Line",
    ]
    assert "Line 2 of .env seems to have the token" in said
    assert "hunter2" not in said
    assert TOKEN not in said


@pytest.mark.parametrize("count", ["two", 1456074448175104000])
def test_a_bad_shard_count_is_one_fault(count):
    Path(".env").write_text(f"SHARD_COUNT={count}\nSHARD_IDS=1")
    assert settings.load()[1] == [
        "SHARD_COUNT must be a whole number from 1 to 10,000. It is a count, not an id."
    ]


def refuse(text):
    raise ValueError(f"cannot use {text}")


@pytest.mark.parametrize(
    ("fail", "told"),
    [
        (int, "ValueError"),
        (refuse, "ValueError"),
        ({}.__getitem__, "KeyError"),
        (lambda text: text.nothing, "AttributeError: 'str' object has no attribute 'nothing'"),
    ],
)
def test_a_log_line_has_no_secret_and_an_errors_message_only_if_it_quotes_nobody(fail, told):
    loaded = Settings(discord_token=TOKEN, database_url="postgres://me:hunter%32@127.0.0.1/db")
    assert "hunter" not in repr(loaded)
    with pytest.raises((ValueError, KeyError, AttributeError)) as raised:
        fail(" ".join(["what", "a", "player", "typed"]))
    caught = (raised.type, raised.value, raised.tb)
    record = logging.LogRecord("bot", logging.ERROR, "", 1, "%s\n%s", (TOKEN, "hunter2"), caught)
    line = OneLineFormatter(loaded.secrets).format(record)
    assert re.fullmatch(
        rf".* ERROR bot: \*\*\* \*\*\* \[{told} at tests/test_settings.py:.*\]", line
    )
    assert "typed" not in line


def test_doctor_finds_a_sound_installation_sound_and_changes_nothing(
    capsys, database_url, monkeypatch
):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setenv("DATABASE_URL", database_url)
    main(["doctor"])
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == ["ok"] * 5
    assert list(Path().iterdir()) == []


def test_doctor_says_how_to_mend_each_fault(capsys, monkeypatch):
    def no_font(position):
        raise ImportError("no FreeType")

    monkeypatch.setattr("bot.host.doctor.board_png", no_font)
    Path(".env").write_text(f"DISCORD_TOKEN={TOKEN[:40]}\nSHARD_COUNT=0")
    whole = (ROOT / "tests/data/format-1.db").read_bytes()
    Path("deblockle.db").write_bytes(whole[:20_000] + bytes(len(whole) - 20_000))
    assert refusal("doctor") == 1
    mends = ("from 1 to", "Reset Token", "put a backup", "pip install")
    faults = re.findall("FAULT.*", capsys.readouterr().out)
    for line, mend in zip(faults, mends, strict=True):
        assert mend in line


@pytest.mark.parametrize(
    ("command", "package"),
    [(["demo"], "simcord"), (["copy-database", "a.db", "postgres:///b"], "asyncpg")],
)
def test_a_missing_extra_gives_the_command_that_installs_it(monkeypatch, command, package):
    monkeypatch.delenv("UV", raising=False)
    monkeypatch.setattr("bot.extras.find_spec", lambda name: name == "pip")
    assert re.search(f'-m pip install "{package}[^ ]+"$', refusal(*command))
    monkeypatch.setattr("bot.extras.find_spec", lambda name: None)
    assert re.search(f'\nuv pip install --python .+ "{package}[^ ]+"$', refusal(*command))
    monkeypatch.setenv("UV", "uv")
    monkeypatch.setenv("VIRTUAL_ENV", ".venv")
    assert re.search("\nuv sync --inexact --extra (demo|postgres)$", refusal(*command))


@pytest.mark.parametrize(
    ("started_as", "environment", "to_type"),
    [
        (".venv/bin/deblockle", {"UV": "uv", "VIRTUAL_ENV": ".venv"}, "uv run deblockle"),
        (".venv/bin/deblockle", {"PATH": ".venv/bin"}, "deblockle"),
        (".venv/bin/deblockle", {"PATH": "elsewhere"}, ".venv/bin/deblockle"),
        ("My Games/deblockle", {"PATH": "elsewhere"}, '"My Games/deblockle"'),
        ("/app/bot/__main__.py", {}, "python3 -m bot"),
    ],
)
def test_a_hint_gives_the_command_as_this_host_types_it(
    monkeypatch, capsys, started_as, environment, to_type
):
    Path(".venv/bin").mkdir(parents=True)
    Path(".venv/bin/deblockle").touch(0o700)
    monkeypatch.delenv("UV", raising=False)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("sys.argv", [started_as])
    monkeypatch.setattr("sys.executable", "python3")
    assert f"Use {to_type} setup to" in refusal("run")
    assert f": {to_type} restore FILE" in refusal("restore")
    refusal("doctor")
    assert f"Use {to_type} setup to" in capsys.readouterr().out


def test_a_mistyped_command_does_not_repeat_a_password(capsys):
    said = refusal("copy-database", "a.db", "postgres://me@127.0.0.1/x?password=ab&hunter2")
    refusal("copy-database", "My", "Games.db", "postgres://me:hunter2@127.0.0.1/x")
    assert "hunter2" not in said + capsys.readouterr().err


@pytest.mark.parametrize("command", [("doctor",), ("run", "--or-demo")])
@pytest.mark.parametrize(
    ("file", "text", "said"),
    [
        (".env.txt", "DISCORD_TOKEN={}", "Line 1 of .env.txt .* Rename it to .env"),
        ("config.env", "\ndiscord_token = {}", "Line 2 of config.env .* Rename it to .env"),
        ("env", "DISCORD_TOKEN={}", "Line 1 of env "),
        (".env.example", "DISCORD_TOKEN={}", "Move it to .env"),
        (".env", "BOT_TOKEN={}", "Line 1 of .env .* this name.* DISCORD_TOKEN="),
        (".env", "TOKEN=cut-short", "Line 1 of .env .* this name"),
        (".env", '"DISCORD_TOKEN={}"', "Line 1 of .env .* quotes"),
        (".env", "'DISCORD_TOKEN={}'", "Line 1 of .env .* quotes"),
        (".env", "# DISCORD_TOKEN={}", "Line 1 of .env .* no #"),
        (".env", "{}=", "Line 1 of .env seems to have the token"),
    ],
)
def test_a_token_nearly_in_the_right_place_is_pointed_out(file, text, said, command, capsys):
    Path(file).write_text(text.format(TOKEN), encoding="utf-16" if "txt" in file else "utf-8")
    with pytest.raises(SystemExit) as stopped:
        main(command)
    output = f"{capsys.readouterr().out}{stopped.value}"
    assert re.search(said, output)
    assert not any(part in output for part in TOKEN.split("."))


def test_the_example_file_and_other_programs_tokens_are_no_stray_token(monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", "abc")
    example = (ROOT / ".env.example").read_text()
    Path(".env.example").write_text(example)
    Path(".env").write_text(f"{example}GITHUB_TOKEN=abc")
    assert stray_tokens() == []


@pytest.mark.parametrize("variable", HOSTS_THAT_WIPE)
@pytest.mark.parametrize(
    ("url", "is_refused"),
    [("", True), ("sqlite:///deblockle.db", True), ("sqlite:////x/y.db", False)],
)
def test_the_default_database_is_refused_on_a_disk_that_is_wiped(
    monkeypatch, variable, url, is_refused
):
    monkeypatch.setenv(variable, "true")
    monkeypatch.setenv("DATABASE_URL", url)
    assert bool(faults_before_login(*settings.load(discord_token=TOKEN))) is is_refused


def test_a_home_that_does_not_exist_and_an_impossible_port_are_named(capsys):
    assert "names no user's home" in settings.load(database_url="sqlite:///~nouser/x")[1][0]
    assert refusal("demo", "--port", "70000") == 2
    assert "up to 65535" in capsys.readouterr().err


def test_doctor_names_an_old_sqlite_and_missing_certificates(capsys, monkeypatch):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 34, 1))
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, "nowhere")
    assert refusal("doctor") == 1
    assert re.search("(?s)FAULT .*3.35 or later.*FAULT .*no certificates", capsys.readouterr().out)


def test_requirements_txt_needs_no_other_file_and_lists_what_the_project_does():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    lines = (ROOT / "requirements.txt").read_text().splitlines()
    wanted = project["dependencies"] + project["optional-dependencies"]["postgres"]
    assert [line for line in lines if not line.startswith("#")] == wanted
