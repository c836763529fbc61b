"""The manual's pages, and the program that they describe."""

import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.M | re.S)


@dataclass(frozen=True)
class Page:
    path: Path

    def __str__(self) -> str:
        return str(self.path.relative_to(ROOT))

    def text(self) -> str:
        return self.path.read_text(encoding="utf-8")

    def prose(self) -> str:
        return FENCE.sub("", self.text())

    def blocks(self) -> list[tuple[str, str]]:
        """The language and text of each code block."""
        return FENCE.findall(self.text())

    def section(self, heading: str) -> str:
        return re.search(rf"^#+ {re.escape(heading)}\n(.*?)(?=^#+ |\Z)", self.prose(), re.M | re.S)[1]


README = Page(ROOT / "README.md")
TOPICS = [Page(path) for path in sorted((ROOT / "docs").glob("*.md"))]
PAGES = [README, *TOPICS, Page(ROOT / "resources/art/README.md")]


def program() -> Path:
    return Path(os.environ.get("MATTOCK_PROGRAM", ROOT / "build/bin/mattock")).resolve()


def mattock(*arguments: str) -> str:
    return subprocess.run([program(), *arguments], stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
