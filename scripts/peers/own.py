"""Sandworld's figures that the peers have no counterpart for."""

import json
import os
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from contenders import PEERS

from sandworld import ComputerUse, Session

Rows = Iterator[tuple[str, str]]


def median_ms(call: Callable[[int], object], count: int = 40, clock: Callable[[], float] = time.perf_counter) -> str:
    times = []
    for i in range(count):
        began = clock()
        call(i)
        times.append((clock() - began) * 1000)
    return f"{statistics.median(times):.1f}"


def actions(computer: ComputerUse) -> Rows:
    with computer.start("ledgerline", "ll-01", 1, mode="gui-ax") as s:
        s.click(s.find(name="Invoices"))
        status, search = s.find("combobox", "Status"), s.find(name="Search invoices")
        yield "A select", median_ms(lambda i: s.select(status, (status.options or [])[1 - i % 2])) + " ms"
        yield "Typing 20 characters", median_ms(lambda i: s.type(search, f"twenty characters {i:02}")) + " ms"
    with computer.start("quickbasket", "qb-01", 1, mode="gui-ax") as s:
        yield "A scroll", median_ms(lambda i: s.scroll("up" if i % 2 else "down")) + " ms"
        yield "Python's own share of a step", median_ms(lambda _: s.key("Shift"), clock=time.thread_time) + " ms"
    with computer.start("tackboard", "tb-01", 1, mode="gui-ax") as s:
        s.click(s.find(name="Storefront"))
        # The top cards of the first two lanes.
        cards = [e.box for e in s.observation.elements if e.name.startswith("WEB-")]
        ends = sorted({(box["x"] + 60, box["y"] + 8) for box in cards if box["y"] == cards[0]["y"]})
        yield "A drag", median_ms(lambda i: s.drag(ends[i % 2], ends[1 - i % 2])) + " ms"
        assert len(s.trace()["calls"]) == 40, "a drag moved no card"
    with computer.start("mathsprint", "ms-01", 1, mode="gui-ax") as s:
        for _ in range(10):
            s.click(s.observation.elements[0])
        forks: list[Session] = []
        yield "A fork at step 10, one after another", median_ms(lambda _: forks.append(s.fork()), 10) + " ms"
        yield "A submit", median_ms(lambda i: forks[i].submit(), 10) + " ms"


def memory_mb(pid: int) -> float:
    """The proportional set size of a process and all below it."""
    own = Path(f"/proc/{pid}/smaps_rollup").read_text().partition("Pss:")[2].split()[:1]
    children = " ".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children")).split()
    return sum(int(kb) / 1024 for kb in own) + sum(memory_mb(int(child)) for child in children)


def memory(computer: ComputerUse) -> Rows:
    assert computer._server
    used = []
    for _ in range(2):
        for seed in range(20):
            computer.start("quickbasket", "qb-01", seed, mode="gui-ax")
        time.sleep(3)
        used.append(memory_mb(computer._server._process.pid))
    yield "Memory for each further session", f"{(used[1] - used[0]) / 20:.0f} MB"


def load(computer: ComputerUse) -> Rows:
    environment = os.environ | {"SANDWORLD_TOKEN": computer.token or ""}
    rates = json.loads(subprocess.check_output([PEERS / "load", computer.url], env=environment))
    for mode in ("gui-ax", "gui-som"):
        yield f"200 sessions open, 16 of them clicking, in `{mode}`", f"{rates[mode]:.0f} steps/s"
    yield "16 sessions in `tools` mode, reading and writing by turns", f"{rates['tools']:,.0f} steps/s"
    yield "Episodes started and ended without a pause, 4 at a time", f"{rates['episodes']:.0f} a second"


def own_figures() -> Rows:
    for measure in (actions, memory, load):
        began = time.perf_counter()
        with ComputerUse.launch("--data", str(PEERS / "data")) as computer:
            if measure is actions:
                yield "The server's start, with its browser", f"{time.perf_counter() - began:.1f} s"
            yield from measure(computer)
