"""Runs the `sandworld` command for this process."""

import atexit
import os
import secrets
import shutil
import subprocess
import sysconfig

from ._errors import SandworldError

READY = "Sandworld is ready at "


def binary() -> str:
    """The command: SANDWORLD_BIN, else the one installed with this package, else one on PATH."""
    user_scheme = sysconfig.get_preferred_scheme("user")
    folders = [sysconfig.get_path("scripts"), sysconfig.get_path("scripts", user_scheme), os.environ.get("PATH", "")]
    found = os.environ.get("SANDWORLD_BIN") or shutil.which("sandworld", path=os.pathsep.join(folders))
    if not found:
        raise SandworldError(
            "no_server", "there is no `sandworld` command. In a clone, run: pip install ./clients/python"
        )
    return found


class Server:
    """A server on a free port, with a token of its own."""

    def __init__(self, *flags: str, host: str = "127.0.0.1") -> None:
        self.token = secrets.token_urlsafe()
        # It stops when its input closes, so it cannot outlive this process, however that ends.
        self._process = subprocess.Popen(
            [binary(), "serve", "--addr", f"{host}:0", "--until-stdin-closes", "--log-level", "warn", *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env={**os.environ, "SANDWORLD_TOKEN": self.token},
            start_new_session=True,  # Ctrl-C in a notebook is not meant for it
        )
        atexit.register(self.stop)
        assert self._process.stdout
        line = self._process.stdout.readline()
        if not line.startswith(READY):
            self.stop()
            raise SandworldError("no_server", "`sandworld serve` did not start; its message is on standard error")
        self.url = line.removeprefix(READY).split()[0]

    def stop(self) -> None:
        atexit.unregister(self.stop)
        with self._process:
            self._process.terminate()
