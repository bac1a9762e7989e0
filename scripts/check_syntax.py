"""Runs the compiler on each file as the build would, but makes no code. scripts/compile-alone calls this."""

import argparse
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def errors_in(file: Path, commands: dict[Path, dict[str, str]]) -> str:
    """Empty if the file compiles."""
    entry = commands.get(file.resolve())
    if entry is None:
        return f"{file}: no target compiles this file\n"
    command = [*shlex.split(entry["command"]), "-fsyntax-only"]
    result = subprocess.run(command, cwd=entry["directory"], capture_output=True, text=True)
    return f"{file} does not compile by itself:\n{result.stderr}" if result.returncode != 0 else ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", type=Path, help="compile_commands.json of a build without batches")
    parser.add_argument("files", type=Path, nargs="+")
    arguments = parser.parse_args()
    commands = {Path(entry["file"]).resolve(): entry for entry in json.loads(arguments.database.read_text())}
    failures = 0
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for errors in pool.map(lambda file: errors_in(file, commands), arguments.files):
            print(errors, end="", file=sys.stderr, flush=True)
            failures += bool(errors)
    print(f"{len(arguments.files) - failures} of {len(arguments.files)} files compile by themselves")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
