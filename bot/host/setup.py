"""`deblockle setup`: asks for the token, saves it and gives the invite link. It contacts nobody."""

import os
import sys
from contextlib import suppress
from getpass import getpass

import discord

from bot import discord_token
from bot.envfile import read_env, save_secret
from bot.host import doctor
from bot.host.stray_token import stray_tokens
from bot.settings import ENV_FILE, load
from bot.textfiles import decode
from bot.ui.messages.permissions import PERMISSIONS

_LONGEST_INPUT = 4096
_WHERE_IT_IS = """\
The bot needs a token, which is its password for Discord. To get one:

  1. Open https://discord.com/developers/applications and choose New Application,
     or the one that you have made already.
  2. Choose Bot, then Reset Token, then Copy.
"""
_HOW_TO_PASTE = """\
Paste it here and press Enter. Nothing will appear as you paste, so that it stays secret.
To paste, use Cmd-V on a Mac, a right click on Windows, or Ctrl-Shift-V on Linux. Ctrl-C stops."""
_NOTHING_CHANGED = "Nothing was changed. To try again, run: deblockle setup"


def offer_setup() -> bool:
    """Offer to set the token up if somebody is at a terminal, and return whether that was done."""
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()) or _in_environment():
        return False
    try:
        # Hidden, since some people answer by pasting the token.
        answer = getpass("The bot has no token yet. Set it up now? Press Enter for yes, or n: ")
    except EOFError:
        print()
        return False
    if answer.strip().lower() in ("n", "no"):
        return False
    set_up(answer)
    return True


def set_up(already_pasted: str = "") -> None:
    """Ask for the token, save it, and print the doctor's findings and the invite link.

    Exits if the token is bad or the doctor finds a fault.
    """
    token = _token_in(already_pasted) or (_ask() if sys.stdin and sys.stdin.isatty() else _read())
    try:
        save_secret(ENV_FILE, "DISCORD_TOKEN", token)
    except OSError as error:
        sys.exit(
            f"Cannot write {ENV_FILE.absolute()}: {error.strerror}. It must be a file, in a folder "
            f"that you may write in, on a disk with room. {_NOTHING_CHANGED}"
        )
    print(f"The token is saved in {ENV_FILE.absolute()}. Show that file to nobody.\n")

    settings, faults = load(discord_token=token)
    if any(_token_in(other) != token for other in _in_environment()):
        faults.append(
            "The environment has another DISCORD_TOKEN, which wins over .env. Remove it there. For "
            "this window: unset DISCORD_TOKEN, or in PowerShell: Remove-Item Env:DISCORD_TOKEN"
        )
    is_sound = doctor.report(settings, faults, may_connect=False)
    link = discord.utils.oauth_url(discord_token.bot_id(token), permissions=PERMISSIONS)
    print(f"\nTo add the bot to your server, open this link:\n{link}\n", flush=True)
    if not is_sound:
        sys.exit("Mend each FAULT above, then check with: deblockle doctor")


def _ask() -> str:
    """Prompt until a token is pasted. Enter alone keeps the one in `.env`, if that has one."""
    saved = _token_in(read_env(ENV_FILE)[0].get("discord_token", ""))
    print(_WHERE_IT_IS)
    if saved:
        print(f"{ENV_FILE} has a token already. To keep it, just press Enter.\n")
    elif stray_tokens():
        print("You seem to have a token already, in a file or a variable. You can paste that.\n")
    print(_HOW_TO_PASTE, flush=True)
    while True:
        try:
            pasted = getpass("Token: ")
            if saved and not pasted.strip():
                return saved
            return discord_token.from_paste(pasted)
        except EOFError:
            sys.exit(f"\nNo token was given. {_NOTHING_CHANGED}")
        except KeyboardInterrupt:
            print("\nNothing was changed.")
            raise
        except UnicodeError:
            print("\nThat is not text. Copy the token from the Bot page, and paste again.")
        except ValueError as fault:
            print(f"What you pasted {fault} Copy the token from the Bot page, and paste again.")


def _read() -> str:
    """Read the token from a pipe or a file, in any encoding that PowerShell may give it."""
    print(_WHERE_IT_IS, "Reading it from standard input.", sep="\n", flush=True)
    data = sys.stdin.buffer.read(_LONGEST_INPUT) if sys.stdin else b""
    try:
        return discord_token.from_paste(decode(data, "standard input"))
    except ValueError as fault:
        sys.exit(f"What was read {fault} {_NOTHING_CHANGED}")


def _token_in(text: str) -> str | None:
    with suppress(ValueError):
        return discord_token.from_paste(text)
    return None


def _in_environment() -> list[str]:
    return [
        value for name, value in os.environ.items() if name.upper() == "DISCORD_TOKEN" and value
    ]
