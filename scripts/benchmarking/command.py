"""The command line of scripts/bench."""

import argparse
import os
import platform
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from . import commands, flows, generators, growth, peers, runtime, window
from .workbench import Workbench, build, install_peers

SECTIONS = {
    "peers": peers.report,
    "window": window.report,
    "generators": generators.report,
    "flows": flows.report,
    "runtime": runtime.report,
    "commands": commands.report,
    "growth": growth.report,
}


def processor_name() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    return names[0] if names else platform.machine()


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="scripts/bench",
        description="Installs the peers, builds Mattock, times both and prints Markdown tables. "
        "Run it on an otherwise idle machine.",
        epilog="MATTOCK_SAMPLES names a folder with Moving AI maps and scenarios in movingai/. "
        "Without them, the shortest paths are left out.",
    )
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"{', '.join(SECTIONS)}; all if left out")
    parser.add_argument("--no-build", action="store_true", help="measure the programs that are in build/ already")
    arguments = parser.parse_args()
    for name in arguments.sections:
        if name not in SECTIONS:
            parser.error(f"there is no section '{name}'; there are {', '.join(SECTIONS)}")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    chosen = arguments.sections or list(SECTIONS)
    try:
        if "peers" in chosen:
            install_peers()
        if not arguments.no_build:
            build()
        print(f"Measured on {os.cpu_count()} cores of {processor_name()}.")
        with tempfile.TemporaryDirectory(prefix="mattock-bench-") as folder:
            for name in chosen:
                start = time.monotonic()
                print(f"Measuring: {name}", file=sys.stderr)
                for table in SECTIONS[name](Workbench(Path(folder))):
                    print(f"\n{table}", flush=True)
                print(f"That took {time.monotonic() - start:.0f} s.", file=sys.stderr)
    except subprocess.CalledProcessError as error:
        print(error.stderr or "", end="", file=sys.stderr)
        command = " ".join(map(str, error.cmd))
        print(f"scripts/bench: '{command}' ended with status {error.returncode}", file=sys.stderr)
        return 1
    except FileNotFoundError as error:
        print(f"scripts/bench: {error.filename} is missing", file=sys.stderr)
        return 1
    return 0
