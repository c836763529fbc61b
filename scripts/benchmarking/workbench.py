"""Installing, building, and the two ways to measure: a whole process, or a Google Benchmark inside one."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
MATTOCK = BUILD / "bin" / "mattock"
PEERS = BUILD / "peers"
ROT_JS = PEERS / "node_modules" / "rot-js"
ROT_JS_VERSION = "2.2.1"
MILLISECONDS_IN = {"ns": 1e-6, "us": 1e-3, "ms": 1, "s": 1e3}

Command = list[str | Path]
Counters = dict[str, float]


def prepare(*command: str | Path) -> None:
    """Standard output is kept for the tables."""
    subprocess.run(command, cwd=ROOT, check=True, stdin=subprocess.DEVNULL, stdout=sys.stderr)


def install_peers() -> None:
    prepare("scripts/packages", "test")
    if not (shutil.which("node") and shutil.which("npm")):
        prepare("scripts/packages", "bench")
    manifest = ROT_JS / "package.json"
    if not manifest.exists() or json.loads(manifest.read_text())["version"] != ROT_JS_VERSION:
        PEERS.mkdir(parents=True, exist_ok=True)
        options: Command = ["--prefix", PEERS, "--ignore-scripts", "--no-audit", "--no-fund"]
        prepare("npm", "install", *options, f"rot-js@{ROT_JS_VERSION}")


def build() -> None:
    prepare("scripts/packages", "build", "test")
    prepare("cmake", "--preset", "default", "-DMATTOCK_TESTS=ON")
    prepare("cmake", "--build", BUILD, "--target", "mattock", "benchmarks", "window_benchmarks")


@dataclass(frozen=True)
class Cost:
    ms: float
    peak_mb: float


@dataclass(frozen=True)
class Workbench:
    """A scratch folder, in which programs run without a display and without the user's settings."""

    folder: Path

    def environment(self) -> dict[str, str]:
        homes = {f"XDG_{name}": str(self.folder) for name in ("CONFIG_HOME", "DATA_HOME", "RUNTIME_DIR")}
        samples = Path(os.environ.get("MATTOCK_SAMPLES", ROOT.parent / "shared" / "samples")).resolve()
        return os.environ | homes | {"QT_QPA_PLATFORM": "offscreen", "MATTOCK_SAMPLES": str(samples)}

    def output_of(self, *command: str | Path) -> str:
        return subprocess.run(
            command, cwd=self.folder, env=self.environment(), check=True, capture_output=True, text=True
        ).stdout

    def cost_of(self, command: Command) -> Cost:
        """Of one whole process, from before it starts until it has ended."""
        with tempfile.TemporaryFile("w+") as errors:
            start = time.perf_counter()
            process = subprocess.Popen(
                command, cwd=self.folder, env=self.environment(), stdout=subprocess.DEVNULL, stderr=errors
            )
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
            process.returncode = os.waitstatus_to_exitcode(status)
            if process.returncode != 0:
                errors.seek(0)
                raise subprocess.CalledProcessError(process.returncode, command, stderr=errors.read())
        return Cost(seconds * 1000, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))

    def costs_of(self, *commands: Command, rounds: int) -> list[Cost]:
        """The median time and highest peak of each. They take turns, so that a slow spell hits all alike."""
        runs = [[self.cost_of(command) for command in commands] for _ in range(rounds)]
        return [Cost(median(run.ms for run in own), max(run.peak_mb for run in own)) for own in zip(*runs)]

    def benchmarks(self, program: str, pattern: str, repetitions: int = 1) -> dict[str, Counters]:
        """By name: the counters of each benchmark that ran and its time as `ms`, as medians of the repetitions."""
        output = self.output_of(
            BUILD / "tests" / program,
            f"--benchmark_filter=^({pattern})",
            f"--benchmark_repetitions={repetitions}",
            "--benchmark_min_time=0.1",
            "--benchmark_format=json",
        )
        samples: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        for run in json.loads(output)["benchmarks"] if output else []:
            name = re.sub(r"/(\w+:[\d.]+|real_time)", "", run["name"])
            if run.get("error_occurred"):
                print(f"Skipped {name}: {run['error_message']}", file=sys.stderr)
            elif run["run_type"] == "iteration":
                samples[name]["ms"].append(run["real_time"] * MILLISECONDS_IN[run["time_unit"]])
                for counter in ("median_ms", "p99_ms", "peak_mb", "cpu_ms"):
                    if counter in run:
                        samples[name][counter].append(run[counter])
        return {name: {key: median(values) for key, values in own.items()} for name, own in samples.items()}
