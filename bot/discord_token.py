"""Reads a Discord token as people paste it, and says what is wrong with a bad one."""

import re
from base64 import urlsafe_b64decode

TOKEN_SHAPE = r"[\w-]{20,}\.[\w-]{5,}\.[\w-]{25,}"
WHERE_TOKENS_ARE = (
    "Use deblockle setup to save the token. To get one, open your application in "
    "https://discord.com/developers/applications and choose Bot, then Reset Token."
)

_DOTS = 2
_NOT_TOKENS = {
    "[0-9]{15,21}": "is an application id, not the token",
    "[0-9a-f]{64}": "is a public key, not the token",
    r"[\w-]{32}": "is a client secret, not the token",
    "https?://.*": "is a web address, not the token",
    r"\$.+|%\w+%": "is a variable's name, not the token",
    r".*[^!-~].*": "has a space or a stray character in it",
}
# A terminal's marks round a paste, Ctrl-V where it does not paste, and characters of no width.
_INVISIBLE = re.compile("\x1b\\[20[01]~|[\x16\u200b-\u200f\u2060\ufeff]")
_WRAPPING = "\"'`“”‘’<> \t\r\n\xa0"
_LABEL = re.compile(r"(?i)^(?:export\s+|set\s+|\$env:)?(?:discord_)?token\s*[=:]")


def from_setting(given: str) -> str:
    """Strip quotes and "Bot " from a token. Raises a ValueError if it is plainly something else."""
    token = re.sub(r"(?i)^bot\s+", "", given.strip(_WRAPPING))
    for pattern, fault in _NOT_TOKENS.items():
        if re.fullmatch(pattern, token, re.DOTALL):
            raise ValueError(f"{fault}.")
    return token


def from_paste(pasted: str) -> str:
    """Return the token in what somebody pasted. Raises a ValueError if its shape is wrong."""
    text = _INVISIBLE.sub("", pasted).strip(_WRAPPING)
    # Somebody who sees nothing appear at a hidden prompt pastes again.
    if repeated := re.fullmatch(r"(.{50,}?)(?:\s*\1)+", text):
        text = repeated[1]
    if not (token := from_setting(_LABEL.sub("", text))):
        raise ValueError("is empty.")
    bot_id(token)
    return token


def bot_id(token: str) -> int:
    """Return the bot's id, which its token begins with. Raises a ValueError for a wrong shape."""
    if token.count(".") != _DOTS:
        raise ValueError("is not three parts joined by dots: is it whole?")
    if not re.fullmatch(TOKEN_SHAPE, token):
        raise ValueError("is too short, or has a stray character: is it whole?")
    try:
        return int(urlsafe_b64decode(token.partition(".")[0] + "=="))
    except ValueError:
        raise ValueError("does not begin as a token does: is it whole?") from None
