"""Reads the palette and the sprite files."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
import re

from .sprite import SIZE, Sprite

Palette = dict[str, bytes]


class ArtError(Exception):
    """A mistake in a source file. The message says where."""


@dataclass
class Drawing:
    """One named block of a sprite file."""

    origin: str
    options: dict[str, str]
    rows: list[list[str]] = field(default_factory=list)

    @property
    def frames(self) -> list[Sprite]:
        return [Sprite(column) for column in zip(*self.rows)]


@dataclass
class Folder:
    """The drawings of every file in one folder. Indexing gives a drawing's frames."""

    path: Path
    drawings: dict[str, Drawing]

    def __getitem__(self, name: str) -> list[Sprite]:
        if name not in self.drawings:
            raise ArtError(f"{self.path}: no file has a drawing named [{name}]")
        return self.drawings[name].frames


def content_lines(path: Path) -> Iterator[tuple[str, list[str]]]:
    """The position and words of each line that is neither blank nor a comment."""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            yield f"{path}:{number}", line.split()


def read_palette(path: Path) -> Palette:
    palette: Palette = {}
    for origin, words in content_lines(path):
        if not re.fullmatch(r"\S [0-9a-f]{6}([0-9a-f]{2})?", " ".join(words[:2])):
            raise ArtError(f"{origin}: expected a letter and a colour such as 0d0c12")
        if words[0] in palette:
            raise ArtError(f"{origin}: the letter '{words[0]}' is already taken")
        palette[words[0]] = bytes.fromhex(words[1].ljust(8, "f"))
    return palette


def read_folder(path: Path, palette: Palette, largest: int = SIZE) -> Folder:
    drawings: dict[str, Drawing] = {}
    for file in sorted(set(path.glob("*.txt")) - {path / "palette.txt"}):
        current = None
        for origin, words in content_lines(file):
            if words[0].startswith("[") and words[0].endswith("]"):
                name = words[0][1:-1]
                if name in drawings:
                    raise ArtError(f"{origin}: [{name}] is already at {drawings[name].origin}")
                options = dict(word.partition("=")[::2] for word in words[1:])
                current = drawings[name] = Drawing(origin, options)
            elif current is None:
                raise ArtError(f"{origin}: expected a [name] before the first row")
            else:
                _check_row(origin, words, current, palette, largest)
                current.rows.append(words)
    for drawing in drawings.values():
        if not drawing.rows:
            raise ArtError(f"{drawing.origin}: the drawing has no rows")
    return Folder(path, drawings)


def _check_row(origin: str, row: list[str], drawing: Drawing, palette: Palette, largest: int) -> None:
    first = drawing.rows[0] if drawing.rows else row
    if [len(part) for part in row] != [len(first[0])] * len(first):
        raise ArtError(f"{origin}: expected {len(first)} frame(s) of {len(first[0])} letters")
    if len(row[0]) > largest or len(drawing.rows) == largest:
        raise ArtError(f"{origin}: a drawing is at most {largest} by {largest}")
    for letter in "".join(row):
        if letter not in palette:
            raise ArtError(f"{origin}: '{letter}' is not in the palette")
