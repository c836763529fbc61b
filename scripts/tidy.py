"""Runs clang-tidy on the sources under the given paths, skipping those that passed with the same inputs.

Nearly all of clang-tidy's time goes on the library headers, some 40 s for Qt's. So sources that use the
same libraries are joined into one file and checked together, and the findings are mapped back to where
they belong.
"""

import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import cache
from pathlib import Path

TIDY = "clang-tidy-19"
ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "mattock" / "tidy"
GCC_ONLY = {"-Winvalid-pch", "-Wno-restrict", "-Wno-maybe-uninitialized"}
GCC_TUNING = re.compile("-fno-(gnu|align|ipa|reorder)-")
BATCH_SIZE = 150
PARSE = ["clang++-19", "-fsyntax-only", "-ferror-limit=0", "-w", "{}"]
CHECK = [TIDY, "--quiet", "{}", "--"]
TEST_ENTRY = re.compile(r'QTEST_\w*MAIN\(|#include "\w+\.moc"')

Flags = tuple[str, ...]


def compiler_flags(command: str) -> Flags:
    """The command's flags without its files, and without GCC's precompiled header, which Clang cannot read.

    What moc has generated is left out too, so that all test programs have the same flags.
    """
    words = iter(shlex.split(command)[1:])
    flags = []
    for word in words:
        if word in ("-o", "-c", "-include"):
            next(words)
        elif word == "-isystem":
            flags.append(word + next(words))
        elif word not in GCC_ONLY and not GCC_TUNING.match(word) and "_autogen/" not in word:
            flags.append(word)
    return tuple(flags)


def united(all_flags: list[Flags]) -> Flags:
    """Flags that serve all of these. Where they give a macro or an option two values, one stands."""
    return tuple({flag.partition("=")[0]: flag for flags in all_flags for flag in flags}.values())


@cache
def text_of(file: Path) -> str:
    return file.read_text(encoding="utf-8")


def inputs_of(source: Path) -> list[Path]:
    found = {source}
    waiting = [source]
    while waiting:
        names = re.findall(r'^#include "([^"]+)"', text_of(waiting.pop()), re.M)
        new = {ROOT / name for name in names if (ROOT / name).is_file()} - found
        found |= new
        waiting.extend(new)
    return sorted(found)


def toolchain() -> bytes:
    """Stands for everything outside the project that a verdict depends on."""
    version = subprocess.run([TIDY, "--version"], capture_output=True, check=True).stdout
    libraries = re.findall(rb"^FIND_PACKAGE_MESSAGE_DETAILS.*$", (ROOT / "build/CMakeCache.txt").read_bytes(), re.M)
    return version + b"".join(libraries) + (ROOT / ".clang-tidy").read_bytes()


def own_settings(source: Path) -> list[Path]:
    """The settings that its top folder adds to the project's, if any."""
    return list((ROOT / source.relative_to(ROOT).parts[0]).glob(".clang-tidy"))


def stamp_of(source: Path, flags: Flags, tools: bytes) -> Path:
    """A file that exists once `source` has passed with exactly these inputs."""
    digest = hashlib.sha256(tools + " ".join(flags).replace(str(ROOT), "").encode())
    for file in inputs_of(source) + own_settings(source):
        digest.update(text_of(file).encode())
    return PASSED / digest.hexdigest()


def family_of(source: Path, flags: Flags) -> tuple[str, bool]:
    """Only sources of one family are joined. Tests draw on several namespaces, so more would be ambiguous."""
    top, folder = source.relative_to(ROOT).parts[:2]
    if top == "tests":
        return "rigs" if folder in ("benchmarks", "fuzz") else "tests", "-DQT_WIDGETS_LIB" in flags
    return top if own_settings(source) else "product", "-DQT_CORE_LIB" in flags


def can_be_enclosed(source: Path) -> bool:
    """A test program defines nothing for other files, so it can go in a namespace where its names cannot clash."""
    return source.name.endswith("_test.cpp") and not re.search(r"^(namespace mattock|int main)", text_of(source), re.M)


def joinable_lines(source: Path) -> list[str]:
    lines = ["" if TEST_ENTRY.match(line) else line for line in text_of(source).splitlines()]
    if can_be_enclosed(source):
        last_include = max(number for number, line in enumerate(lines) if line.startswith("#include"))
        lines[lines.index("", last_include)] = f"namespace {source.stem}_program {{"
        lines[-1] += f"}} // namespace {source.stem}_program"
    return lines


@cache
def private_names(source: Path) -> set[str]:
    """Roughly, the names in the file's unnamed namespace, which another file may well use too."""
    if can_be_enclosed(source):
        return set()
    hidden = re.search(r"^namespace \{$(.*?)^(\} // namespace$|\w[^\n]*::\w+\()", text_of(source), re.M | re.S)
    return set(re.findall(r"^[a-zA-Z][^(={\n]*?(\w+)(?: : public \w+)? ?[(={]", hidden[1], re.M)) if hidden else set()


def batches_of(sources: list[Path]) -> list[list[Path]]:
    batches: list[list[Path]] = []
    for source in sources:
        names = private_names(source)
        fitting = (b for b in batches if len(b) < BATCH_SIZE and not any(names & private_names(other) for other in b))
        if batch := next(fitting, None):
            batch.append(source)
        else:
            batches.append([source])
    return batches


def run_joined(command: list[str], batch: list[Path], flags: Flags) -> str:
    """What a Clang tool objects to in the joined sources, by their own lines; empty if nothing."""
    places, lines, included = [], [], set()
    for source in batch:
        own = set()
        for number, line in enumerate(joinable_lines(source), 1):
            places.append(f"{source}:{number}")
            lines.append("" if line in included else line)
            own.update([line] if line.startswith("#include") else [])
        included |= own
    with tempfile.TemporaryDirectory() as folder:
        # clang-tidy looks for its settings in the folders above a file.
        joined = Path(folder) / "top" / "joined.cpp"
        joined.parent.mkdir()
        shutil.copy(ROOT / ".clang-tidy", folder)
        for settings in own_settings(batch[0]):
            shutil.copy(settings, joined.parent)
        joined.write_text("\n".join(lines) + "\n", encoding="utf-8")
        # GCC has checked each file alone for shadowing; together, they would shadow each other's constants.
        words = [str(joined) if word == "{}" else word for word in command]
        result = subprocess.run([*words, *flags, "-Wno-shadow"], cwd=joined.parent, capture_output=True, text=True)
    report = "" if result.returncode == 0 else result.stdout or result.stderr
    return re.sub(re.escape(str(joined)) + r":(\d+)", lambda match: places[int(match[1]) - 1], report)


def check(batch: list[Path], flags: Flags) -> tuple[list[Path], str]:
    """The sources that could be joined, and clang-tidy's report on them.

    Two files may still use one private name. Merely parsing finds that in a fraction of clang-tidy's time.
    """
    clashes = run_joined(PARSE, batch, flags) if len(batch) > 1 else ""
    joinable = batch[:1] + [source for source in batch[1:] if f"{source}:" not in blame_in(clashes)]
    return joinable, run_joined(CHECK, joinable, flags)


def blame_in(report: str) -> str:
    """The lines that say where an error is, or which code asked for the template that has it."""
    return "\n".join(re.findall(r"^.*(?:error: |requested here).*$", report, re.M))


def cleared_by(report: str, batch: list[Path]) -> list[Path]:
    """The sources that a report finds nothing in, neither in themselves nor in a header that they include."""
    blamed = {Path(name).resolve() for name in re.findall(r"^(/[^:\n]+):\d+:\d+: (?:error|warning)", report, re.M)}
    if report and (not blamed or "clang-diagnostic-error" in report or not all(ROOT in f.parents for f in blamed)):
        return []
    return [source for source in batch if not blamed & set(inputs_of(source))]


def sources_in(compiled: Path) -> list[Path]:
    """The file itself, or those that CMake has joined in it."""
    if compiled.parent.name != "Unity":
        return [compiled]
    return [Path(name).resolve() for name in re.findall(r'^#include "(.+)"', text_of(compiled), re.M)]


def main(paths: list[str]) -> int:
    database = ROOT / "build/compile_commands.json"
    if not database.exists():
        sys.exit("There is no build to take compile commands from; run scripts/test first.")
    entries = json.loads(database.read_text())
    commands = {source: entry["command"] for entry in entries for source in sources_in(Path(entry["file"]).resolve())}
    found = (file for path in paths for file in (ROOT / path, *(ROOT / path).rglob("*")))
    sources = sorted(file for file in found if file.suffix == ".cpp")
    if unbuilt := [str(source.relative_to(ROOT)) for source in sources if source not in commands]:
        sys.exit(f"No target builds {', '.join(unbuilt)}; run scripts/test first.")

    PASSED.mkdir(parents=True, exist_ok=True)
    tools = toolchain()
    flags = {source: compiler_flags(commands[source]) for source in sources}
    stamps = {source: stamp_of(source, flags[source], tools) for source in sources}
    waiting = defaultdict(list)
    for source in sources:
        if not stamps[source].exists():
            waiting[family_of(source, flags[source])].append(source)
    checked = sum(map(len, waiting.values()))

    failed = 0
    with ThreadPoolExecutor(int(os.environ.get("MATTOCK_JOBS", os.cpu_count() or 1))) as pool:
        while any(waiting.values()):
            batches = [(batch, family) for family, alike in waiting.items() for batch in batches_of(alike)]
            batches.sort(key=lambda job: -len(job[0]))
            jobs = {pool.submit(check, batch, united([flags[s] for s in batch])): family for batch, family in batches}
            for job in as_completed(jobs):
                batch, report = job.result()
                print(report, end="", flush=True)
                failed += 1 if report else 0
                waiting[jobs[job]] = [source for source in waiting[jobs[job]] if source not in batch]
                for source in cleared_by(report, batch):
                    stamps[source].touch()
    print(f"clang-tidy: {checked} files checked, {len(sources) - checked} unchanged; {failed} runs found problems")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
