"""A display of the script's own, a game running on it, and the keys and eyes of a player."""

import os
import re
import shlex
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .walk import Failure, Move

WIDTH, HEIGHT = 960, 640
SECONDS_TO_START = 90
SECONDS_TO_ANSWER = 10
SECONDS_TO_DRAW = 0.7
FEWEST_COLORS = 50
TITLE = re.compile(r"Mattock \S+ example: (depth \d+ at -?\d+,-?\d+)")
BROWSER = [
    "chromium",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--password-store=basic",
    "--window-position=0,0",
    f"--window-size={WIDTH},{HEIGHT}",
    # Chromium will not run as root in its sandbox. The second flag keeps its warning off the screenshots.
    *(["--no-sandbox", "--test-type"] if os.geteuid() == 0 else []),
]


@contextmanager
def running(command: list[str | Path], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    """Afterwards it is ended, with all that it has started."""
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True, **options)
    try:
        yield process
    finally:
        for ending in (signal.SIGTERM, signal.SIGKILL):
            with suppress(ProcessLookupError):
                os.killpg(process.pid, ending)
            with suppress(subprocess.TimeoutExpired):
                process.wait(3)


@contextmanager
def desktop() -> Iterator[dict[str, str]]:
    """The environment of a new display, with none of the user's settings."""
    server: list[str | Path] = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
    server += ["-nolisten", "tcp", "-noreset"]
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
        running(server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb,
    ):
        number = xvfb.stdout.readline().decode().strip() if xvfb.stdout else ""
        if not number:
            raise Failure("Xvfb did not start")
        browser = Path(scratch, "browser")
        browser.write_text(f'#!/bin/sh\nexec {shlex.join(BROWSER)} --app="$1"\n')
        browser.chmod(0o700)
        homes = {f"XDG_{name}": scratch for name in ("CONFIG_HOME", "DATA_HOME", "RUNTIME_DIR")}
        inherited = {name: value for name, value in os.environ.items() if name != "WAYLAND_DISPLAY"}
        yield inherited | homes | {"DISPLAY": f":{number}", "SDL_VIDEODRIVER": "x11", "MATTOCK_BROWSER": str(browser)}


@dataclass
class Player:
    environment: dict[str, str]
    game: subprocess.Popen[bytes]
    window: str = ""

    def output_of(self, *command: str | Path) -> str:
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, timeout=30).stdout.strip()

    def patience(self, seconds: float) -> Iterator[None]:
        """Goes on for so long, unless the game ends."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            if self.game.poll() is not None:
                raise Failure(f"the game ended with status {self.game.returncode}")
            yield
            time.sleep(0.02)

    def find_window(self) -> None:
        for _ in self.patience(SECONDS_TO_START):
            self.window = self.output_of("xdotool", "search", "--onlyvisible", "--limit", "1", "--name", " example: ")
            if self.window:
                # There is no window manager to place it or to give it the keys.
                self.output_of("xdotool", "windowmove", self.window, "0", "0", "windowfocus", "--sync", self.window)
                return
            time.sleep(0.2)
        raise Failure(f"no window called 'Mattock NAME example: ...' opened in {SECONDS_TO_START} seconds")

    def make(self, move: Move) -> None:
        if move.keys:
            self.output_of("xdotool", "key", "--delay", "30", *move.keys)
        wanted = f"depth {move.depth} at {move.cell[0]},{move.cell[1]}"
        title = ""
        for _ in self.patience(SECONDS_TO_ANSWER):
            title = self.output_of("xdotool", "getwindowname", self.window)
            if (said := TITLE.match(title)) and said[1] == wanted:
                return
        keys = f" ({', '.join(move.keys)})" if move.keys else ""
        raise Failure(f"after {move.purpose}{keys} the player should be at {wanted}, but the title is '{title}'")

    def screenshot(self, path: Path) -> int:
        """Gives the number of its colours."""
        time.sleep(SECONDS_TO_DRAW)
        self.output_of("import", "-silent", "-window", "root", path)
        return int(self.output_of("identify", "-format", "%k", path) or 0)

    def look(self, path: Path) -> None:
        if not any(self.screenshot(path) >= FEWEST_COLORS for _ in self.patience(SECONDS_TO_ANSWER)):
            raise Failure(f"the game draws next to nothing: see {path}")
