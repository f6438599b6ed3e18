"""Plays MiniWoB++ tasks through a Sandworld server of its own, and prints a table. Exits with 1 if any fails."""

import argparse
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from serve import WORLDS, Server
from solvers import SOLVERS

from sandworld import ComputerUse, SandworldError


@contextmanager
def hosted() -> Iterator[str]:
    """Runs the site on a free port, and gives its address."""
    with Server() as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        try:
            yield site.url
        finally:
            site.shutdown()


def solve(computer: ComputerUse, env: str, task: str, seed: int) -> str | None:
    """Gives what went wrong, if anything."""
    with computer.start(env, task, seed, mode="gui-ax") as session:
        SOLVERS[task](session)
        verdict = session.submit()
        return None if verdict.passed else verdict.checks[0].detail


def look(computer: ComputerUse, env: str, task: str, seed: int) -> str | None:
    """Gives what the task's first observation lacks, if anything."""
    with computer.start(env, task, seed) as session:
        seen = session.observation
        # A task that failed to start shows its START cover instead.
        return None if seen.text and seen.screenshot and not seen.find_all(name="START") else f"it shows {seen.text!r}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tasks", nargs="*", help="default: all that have a script, or with --open-only all")
    parser.add_argument("--seeds", nargs="+", type=int, default=[1, 2, 3])
    parser.add_argument("--open-only", action="store_true", help="only check that each task gives an observation")
    options = parser.parse_args()
    env_of = {task: env for env, tasks in WORLDS.items() for task in tasks}
    play, known = (look, list(env_of)) if options.open_only else (solve, sorted(SOLVERS))
    tasks = options.tasks or known
    if unknown := set(tasks) - set(known):
        parser.error(f"cannot play {', '.join(sorted(unknown))}; choose from {', '.join(known)}")

    passed = 0
    print(f"{'task':30}{'seeds':>6}{'seconds':>9}")
    with hosted() as url, ComputerUse.launch("--site", url) as computer:
        for task in tasks:
            began, faults = time.monotonic(), []
            for seed in options.seeds:
                try:
                    fault = play(computer, env_of[task], task, seed)
                except (SandworldError, LookupError, ValueError) as error:
                    fault = repr(error)
                if fault:
                    faults.append(f"  seed {seed}: {fault}")
            passed += not faults
            tally = f"{len(options.seeds) - len(faults)}/{len(options.seeds)}"
            print(f"{task:30}{tally:>6}{time.monotonic() - began:9.1f}", *faults, sep="\n", flush=True)
    print(f"{passed} of {len(tasks)} tasks {'opened' if options.open_only else 'passed'} on every seed")
    return int(passed < len(tasks))


if __name__ == "__main__":
    sys.exit(main())
