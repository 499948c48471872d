"""A pseudo-terminal, at which a test types as a person would."""

import asyncio
import os
import signal
from contextlib import suppress


def _log_in():
    os.login_tty(0)
    # A shell has its background jobs ignore Ctrl-C, and their children inherit that.
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Terminal:
    def __init__(self):
        self._ours, self._theirs = os.openpty()
        self.screen, self._seen, self._has_more = "", 0, asyncio.Event()
        os.set_blocking(self._ours, False)
        asyncio.get_running_loop().add_reader(self._ours, self._read)

    @property
    def streams(self):
        """The arguments that start a process at this terminal, so that Ctrl-C reaches it too."""
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), self._theirs)
        return streams | {"preexec_fn": _log_in}

    async def shows(self, text):
        """Wait for the text, and return all that has appeared from the last wait up to its end."""
        with suppress(TimeoutError):
            async with asyncio.timeout(60):
                while text not in self.screen[self._seen :]:
                    await self._has_more.wait()
                    self._has_more.clear()
        assert text in self.screen[self._seen :], self.screen
        start, self._seen = self._seen, self.screen.index(text, self._seen) + len(text)
        return self.screen[start : self._seen]

    def type(self, keys):
        os.write(self._ours, keys.encode())

    def close(self):
        asyncio.get_running_loop().remove_reader(self._ours)
        os.close(self._ours)
        os.close(self._theirs)

    def _read(self):
        with suppress(BlockingIOError):
            self.screen += os.read(self._ours, 65536).decode(errors="replace")
            self._has_more.set()
