"""The libraries as a game programmer gets them: what they export and need, and building a game against them."""

import os
import re
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
CMAKE, CC, CXX = (os.environ[name] for name in ("CMAKE_COMMAND", "CC", "CXX"))
SYSTEM_LIBRARY = re.compile(r"(libc|libm|libpthread|libgcc_s|libstdc\+\+|libc\+\+(abi)?|libunwind|ld-[\w-]+)\.so")


def run(*command: str | Path, given: bytes = b"", **variables: str) -> str:
    done = subprocess.run(command, input=given, capture_output=True, env=os.environ | variables)
    if done.returncode != 0:
        raise AssertionError(f"{shlex.join(map(str, command))}\n{done.stdout.decode()}{done.stderr.decode()}")
    return done.stdout.decode()


def needs_of(program: Path) -> list[str]:
    return re.findall(r"NEEDED\s+(\S+)", run("objdump", "--private-headers", program))


def exports_of(library: Path) -> list[str]:
    table = ["--dynamic"] if library.suffix == ".so" else []
    listing = run("nm", "--extern-only", "--defined-only", *table, library)
    return sorted(re.findall(r"^[0-9a-f]+ \w (\S+)$", listing, re.M))


class LibrariesTest(unittest.TestCase):
    scratch: Path
    prefix: Path
    header: Path
    shared: Path
    static: Path

    @classmethod
    def setUpClass(cls) -> None:
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.scratch = Path(scratch.name)
        first = cls.scratch / "first"
        run(CMAKE, "--install", os.environ["MATTOCK_BUILD"], "--component", "runtime", "--prefix", first)
        # Nothing in it may depend on where it was put.
        cls.prefix = first.rename(cls.scratch / "moved")
        cls.header = next(cls.prefix.rglob("mattock.h"))
        cls.shared = next(cls.prefix.rglob("libmattock.so"))
        cls.static = next(cls.prefix.rglob("libmattock.a"))

    def assert_plays(self, game: Path, is_shared: bool) -> None:
        self.assertEqual(any("libmattock" in need for need in needs_of(game)), is_shared)
        said = run(game, given=(ROOT / "tests/fixtures/tiny.kit").read_bytes(), LD_LIBRARY_PATH=str(self.shared.parent))
        self.assertRegex(said, r'^13x8 \{"error": ".*depth.*99')

    def test_both_export_exactly_the_functions_of_the_header(self) -> None:
        declared = sorted(re.findall(r"\b(mattock_\w+)\s*\(", run(CC, "-E", self.header)))
        self.assertIn("mattock_open", declared)
        self.assertEqual(exports_of(self.shared), declared)
        self.assertEqual(exports_of(self.static), declared)

    def test_the_shared_library_needs_only_the_languages_own(self) -> None:
        needs = needs_of(self.shared)
        self.assertNotEqual(needs, [])
        self.assertEqual([need for need in needs if not SYSTEM_LIBRARY.match(need)], [])

    def test_it_cannot_print_or_exit(self) -> None:
        used = re.findall(r" [Uw] ([^@\s]+)", run("nm", "--dynamic", "--undefined-only", self.shared))
        self.assertIn("malloc", used)
        barred = re.compile(r"_?exit|quick_exit|stdout|stderr|(__)?printf(_chk)?|puts|perror|_ZSt4(cout|cerr|clog)")
        self.assertEqual([name for name in used if barred.fullmatch(name)], [])

    @unittest.skipUnless(os.environ["MATTOCK_CONFIG"] == "Release", "only an optimised build is small")
    def test_the_shared_library_is_under_3_mb_stripped(self) -> None:
        run("strip", "-o", self.scratch / "stripped.so", self.shared)
        self.assertLess((self.scratch / "stripped.so").stat().st_size, 3_000_000)

    def test_the_header_is_c99_and_cpp(self) -> None:
        for compiler, language, standard in (CC, "c", "c99"), (CXX, "c++", "c++11"), (CXX, "c++", "c++20"):
            strictly = ["-Wall", "-Wextra", "-Werror", "-pedantic-errors", f"-std={standard}"]
            run(compiler, "-fsyntax-only", *strictly, "-x", language, self.header)

    def test_a_game_builds_with_find_package(self) -> None:
        build = self.scratch / "game"
        run(CMAKE, "-S", HERE / "game", "-B", build, f"-DCMAKE_PREFIX_PATH={self.prefix}")
        run(CMAKE, "--build", build)
        self.assert_plays(build / "with_shared", is_shared=True)
        self.assert_plays(build / "with_static", is_shared=False)

    def test_a_game_builds_with_pkg_config(self) -> None:
        folder = str(self.shared.parent / "pkgconfig")
        for is_shared in True, False:
            how = [] if is_shared else ["--static"]
            flags = shlex.split(run("pkg-config", "--cflags", "--libs", *how, "mattock", PKG_CONFIG_PATH=folder))
            run(CC, HERE / "game/game.c", "-o", self.scratch / "by-hand", *how, *flags)
            self.assert_plays(self.scratch / "by-hand", is_shared)

    def test_it_configures_alone_where_only_headers_can_be_found(self) -> None:
        absent = ["Qt6", "CLI11", "fmt", "nlohmann_json", "pugixml", "ZLIB", "PkgConfig"]
        configure: list[str | Path] = [CMAKE, "-S", ROOT, "-B", self.scratch / "alone"]
        configure += [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in absent]
        run(*configure, "-DMATTOCK_EDITOR=OFF")
        commands = (self.scratch / "alone/compile_commands.json").read_text()
        self.assertIn("mattock_runtime", commands)
        self.assertNotRegex(commands, r"(?i)/qt6")
        with self.assertRaisesRegex(AssertionError, "Qt6"):
            run(*configure, "-DMATTOCK_EDITOR=ON")


if __name__ == "__main__":
    unittest.main()
