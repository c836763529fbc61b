"""Runs the commands in the manual's code blocks: each page in order, in an empty folder of its own.

A command in an `sh` block must succeed. One in a `console` block must print what the page shows, and
`$ cat FILE` stands for the reader writing that file.
"""

import os
import re
import shlex
import subprocess
import sys
import tempfile
import textwrap
import unittest
from pathlib import Path
from typing import Optional

from manual import PAGES, ROOT, Page, program

# These build, test or install the project itself, or need other machines. links_test sees that the scripts exist.
NOT_RUN = re.compile(r"^(\w+=\S+ )*(scripts/|\.ci/|build\S*/|(cmake|cpack|ctest|git|man|sudo) )|--sshlogin")
OPENS_WINDOW = re.compile(r"^mattock( +(?!generators\b)[\w./][\w./-]*)? *(#.*)?$")
MOST_SEEDS = 10
# The pages take it that the reader has made this project, as the README does.
MAKE_PROJECT = "mattock new my-dungeon"


def commands_of(page: Page) -> list[tuple[str, Optional[str]]]:
    """Each command, with its output if the page shows that."""
    found = []
    for language, block in page.blocks():
        text = textwrap.dedent(block).replace("\\\n", "")
        if language == "sh":
            found += [(line, None) for line in text.splitlines() if line and not line.startswith("#")]
        elif language == "console":
            found += re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.M)
    return [(command, shown) for command, shown in found if not NOT_RUN.search(command)]


def with_few_seeds(command: str) -> str:
    def shorten(seeds: re.Match) -> str:
        return f"--seeds {seeds[1]}..{min(int(seeds[2]), int(seeds[1]) + MOST_SEEDS - 1)}"

    return re.sub(r"--seeds (\d+)\.\.(\d+)", shorten, command)


def python_with_jsonschema() -> Optional[str]:
    for python in filter(os.path.exists, (sys.executable, "/usr/bin/python3")):
        if subprocess.run([python, "-c", "import jsonschema"], capture_output=True).returncode == 0:
            return python
    return None


class CommandsTest(unittest.TestCase):
    def setUp(self):
        home = tempfile.TemporaryDirectory()
        self.addCleanup(home.cleanup)
        self.home = Path(home.name)
        self.python = python_with_jsonschema()
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")} | {
            "HOME": home.name,
            "XDG_RUNTIME_DIR": home.name,
            "PATH": f"{program().parent}{os.pathsep}{os.environ['PATH']}",
            "QT_QPA_PLATFORM": "offscreen",
        }

    def shell(self, command: str, folder: Path) -> subprocess.CompletedProcess:
        return subprocess.run(["bash", "-eo", "pipefail", "-c", command], cwd=folder, env=self.environment,
                              stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace")

    def check_window_stays_open(self, command: str, folder: Path):
        with self.assertRaises(subprocess.TimeoutExpired):
            words = shlex.split(command, comments=True)
            subprocess.run(words, cwd=folder, env=self.environment, capture_output=True, timeout=2)

    def check_succeeds(self, command: str, folder: Path):
        if "-m jsonschema" in command:
            if not self.python:
                self.skipTest("Python's jsonschema is not installed")
            command = command.replace("python3", shlex.quote(self.python), 1)
        reply = self.shell(with_few_seeds(command), folder)
        self.assertEqual(reply.returncode, 0, reply.stderr)

    def check_prints(self, command: str, shown: str, folder: Path):
        reply = self.shell(command, folder)
        self.assertEqual(reply.stdout + reply.stderr, shown)
        # A page may show a refusal, which names the file and the place.
        self.assertEqual(reply.returncode, 1 if re.match(r"\S+:\d+:\d+: ", shown) else 0)

    def check(self, command: str, shown: Optional[str], folder: Path):
        if shown and (file := re.fullmatch(r"cat (\S+)", command)):
            (folder / file[1]).write_text(shown, encoding="utf-8")
        elif shown is not None:
            self.check_prints(command, shown, folder)
        elif OPENS_WINDOW.match(command):
            self.check_window_stays_open(command, folder)
        else:
            self.check_succeeds(command, folder)

    def test_a_double_click_on_a_damaged_pack_says_so_in_a_window(self):
        (self.home / "cut.levelpack").write_bytes(b"PK")
        entry = re.search(r"^Exec=(.*)", (ROOT / "packaging/mattock.desktop").read_text(encoding="utf-8"), re.M)
        self.check_window_stays_open(entry[1].replace("%f", "cut.levelpack"), self.home)
        self.assertEqual(self.shell("mattock cut.levelpack", self.home).returncode, 1)

    def test_every_command_works(self):
        count = 0
        for page in PAGES:
            commands = commands_of(page)
            if "my-dungeon" in page.text() and MAKE_PROJECT not in page.text():
                commands.insert(0, (MAKE_PROJECT, None))
            folder = Path(tempfile.mkdtemp(dir=self.home))
            for command, shown in commands:
                with self.subTest(f"{page}: {command}"):
                    self.check(command, shown, folder)
            count += len(commands)
        self.assertGreater(count, 40, "the code blocks are no longer recognised")


if __name__ == "__main__":
    unittest.main()
