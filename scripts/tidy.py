"""Runs clang-tidy on the sources under the given paths, skipping those that passed with the same inputs."""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

TIDY = "clang-tidy-19"
ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "mattock" / "tidy"
GCC_ONLY = {"-Winvalid-pch", "-Wno-restrict", "-Wno-maybe-uninitialized"}


def compiler_flags(command: str) -> list[str]:
    """The command's flags without its files, and without GCC's precompiled header, which Clang cannot read."""
    words = iter(shlex.split(command)[1:])
    flags = []
    for word in words:
        if word in ("-o", "-c", "-include"):
            next(words)
        elif word not in GCC_ONLY:
            flags.append(word)
    return flags


@cache
def includes_of(file: Path) -> tuple[Path, ...]:
    names = re.findall(r'^#include "([^"]+)"', file.read_text(encoding="utf-8"), re.MULTILINE)
    return tuple(ROOT / name for name in names if (ROOT / name).is_file())


def inputs_of(source: Path) -> list[Path]:
    found = {source}
    waiting = [source]
    while waiting:
        new = set(includes_of(waiting.pop())) - found
        found |= new
        waiting.extend(new)
    return sorted(found)


def toolchain() -> bytes:
    """Stands for everything outside the project that a verdict depends on."""
    version = subprocess.run([TIDY, "--version"], capture_output=True, check=True).stdout
    libraries = re.findall(rb"^FIND_PACKAGE_MESSAGE_DETAILS.*$", (ROOT / "build/CMakeCache.txt").read_bytes(), re.M)
    return version + b"".join(libraries) + (ROOT / ".clang-tidy").read_bytes()


def check(source: Path, flags: list[str], tools: bytes) -> str | None:
    """What clang-tidy objects to, if anything."""
    digest = hashlib.sha256(tools + " ".join(flags).replace(str(ROOT), "").encode())
    for file in inputs_of(source):
        digest.update(file.read_bytes())
    stamp = PASSED / digest.hexdigest()
    if stamp.exists():
        return None
    result = subprocess.run([TIDY, "--quiet", str(source), "--", *flags], capture_output=True, text=True)
    if result.returncode != 0:
        return result.stdout or result.stderr
    stamp.touch()
    return None


def main(paths: list[str]) -> int:
    database = ROOT / "build/compile_commands.json"
    if not database.exists():
        sys.exit("There is no build to take compile commands from; run scripts/test first.")
    commands = {Path(entry["file"]).resolve(): entry["command"] for entry in json.loads(database.read_text())}
    roots = [ROOT / path for path in paths]
    sources = sorted(file for root in roots for file in ([root] if root.is_file() else root.rglob("*")) if file.suffix == ".cpp")
    if unbuilt := [str(source.relative_to(ROOT)) for source in sources if source not in commands]:
        sys.exit(f"No target builds {', '.join(unbuilt)}; run scripts/test first.")

    PASSED.mkdir(parents=True, exist_ok=True)
    tools = toolchain()
    failed = 0
    with ThreadPoolExecutor(int(os.environ.get("MATTOCK_JOBS", os.cpu_count() or 1))) as pool:
        for report in pool.map(lambda source: check(source, compiler_flags(commands[source]), tools), sources):
            if report is not None:
                failed += 1
                print(report, flush=True)
    print(f"clang-tidy: {len(sources) - failed} of {len(sources)} files are clean")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
