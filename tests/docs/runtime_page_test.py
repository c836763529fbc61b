"""Follows the first steps of the page for game programmers, in an empty home folder."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from manual import ROOT, Page, mattock


class RuntimePageTest(unittest.TestCase):
    def test_the_first_program_builds_and_prints_its_level(self):
        blocks = dict(Page(ROOT / "docs/runtime.md").blocks())
        with tempfile.TemporaryDirectory() as home:
            install = [os.environ["CMAKE_COMMAND"], "--install", os.environ["MATTOCK_BUILD"], "--component", "runtime"]
            subprocess.run([*install, "--prefix", f"{home}/.local"], check=True, capture_output=True)
            mattock("export", "--kit", "-o", f"{home}/game.kit")
            Path(home, "game.c").write_text(blocks["c"], encoding="utf-8")
            printed = subprocess.run(["bash", "-ec", blocks["shell"]], cwd=home, env=os.environ | {"HOME": home},
                                     check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout.splitlines()
        rows = mattock("generate", "--preset", "snap", "--seed", "7").splitlines()
        y = next(number for number, row in enumerate(rows) if "<" in row)
        x = rows[y].index("<")
        self.assertEqual(printed[8][20], "@")
        walls = [(dx, dy) for dy in range(-8, 9) for dx in range(-20, 21)
                 if 0 <= y + dy < len(rows) and x + dx >= 0 and rows[y + dy][x + dx:x + dx + 1] == "#"]
        self.assertGreater(len(walls), 20)
        self.assertEqual({printed[8 + dy][20 + dx] for dx, dy in walls}, {"#"})
        self.assertRegex(printed[-1], r"^The exit is [1-9]\d+ steps away")


if __name__ == "__main__":
    unittest.main()
