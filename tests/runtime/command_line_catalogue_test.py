"""`mattock generate` makes the seed catalogue's levels, from the folder that catalogue_kits has written."""

import json
import os
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CATALOGUE = Path(os.environ["MATTOCK_CATALOGUE"])
WORD = 2**64 - 1


def hash_of(text: bytes) -> str:
    """hashText of model/grid/rng.h."""
    value = 0xCBF29CE484222325
    for byte in text:
        value = ((value ^ byte) * 0x100000001B3) & WORD
    value = ((value ^ (value >> 30)) * 0xBF58476D1CE4E5B9) & WORD
    value = ((value ^ (value >> 27)) * 0x94D049BB133111EB) & WORD
    return f"{value ^ (value >> 31):016x}"


def outcome_of(line: list[str]) -> str:
    """The hash of the level, or else the complaint."""
    request = json.loads(line[1])
    command = [os.environ["MATTOCK_PROGRAM"], "generate", "--format=json", f"--project={Path(line[0]).stem}"]
    command += [f"--{key}={request[key]}" for key in ("preset", "seed", "depth")]
    for name, value in request["set"].items():
        command += ["--set", f"{name}={value if isinstance(value, str) else json.dumps(value)}"]
    done = subprocess.run(command, cwd=CATALOGUE, capture_output=True)
    return hash_of(done.stdout) if done.returncode == 0 else done.stderr.decode()


class CommandLineCatalogueTest(unittest.TestCase):
    def test_every_line_gives_its_level(self) -> None:
        lines = [line.split("\t") for line in (CATALOGUE / "catalogue.tsv").read_text(encoding="utf-8").splitlines()]
        catalogue = Path(__file__).parents[1] / "generators/seed_catalogue.txt"
        self.assertEqual(len(lines), len(catalogue.read_text().splitlines()))
        with ThreadPoolExecutor(2) as pool:
            for (kit, request, expected), outcome in zip(lines, pool.map(outcome_of, lines)):
                with self.subTest(f"{kit} {request}"):
                    self.assertEqual(outcome, expected)


if __name__ == "__main__":
    unittest.main()
