"""Times Sandworld, its peers and the floor in one run, and prints the tables of docs/performance.md."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from contenders import PEERS, AgentBrowser, BrowserGym, Contender, PlaywrightMCP, Sandworld
from scenes import Click, Scene, scenes, serve_shop

from sandworld import ComputerUse

ROWS = {"text": "Click, list and text", "png": "With a PNG", "marks": "With marks", "episode": "New episode"}
US, FLOOR = "**Sandworld**", "Bare loop"
# A series has at most this many samples, and stops early, with at least four, when its time is over.
CLICKS, EPISODES, SECONDS = 100, 20, 3
#: Seconds between episodes, as if an agent had played one.
EPISODE_GAP = 0.3


@dataclass
class Figures:
    times: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    sizes: list[int] = field(default_factory=list)
    stale: int = 0

    def timed(self, row: str, call: Callable[..., str], *arguments: object) -> str:
        start = time.perf_counter()
        seen = call(*arguments)
        self.times[row].append((time.perf_counter() - start) * 1000)
        return seen

    def median(self, row: str) -> float:
        return statistics.median(self.times[row])

    def cell(self, row: str) -> str:
        times = sorted(self.times[row])
        return f"{self.median(row):.1f} / {times[(len(times) * 95 + 99) // 100 - 1]:.0f}" if times else ""


def series(most: int) -> Iterator[int]:
    end = time.monotonic() + SECONDS
    return (i for i in range(most) if i < 4 or time.monotonic() < end)


def measure(contender: Contender, scene: Scene) -> Figures:
    figures = Figures()

    def caught_up(seen: str, click: Click) -> str:
        for _ in range(100):
            if click.shows in seen:
                return seen
            seen = contender.look()
        raise RuntimeError(f"{click} had no effect: {seen}")

    def target(seen: str, click: Click) -> str:
        try:
            return contender.find(seen, click)
        except IndexError:  # a page that changed while it was read may have controls without references
            return contender.find(contender.look(), click)

    for row in contender.rows:
        seen = contender.open(scene, row)
        for click in scene.setup:
            seen = caught_up(contender.click(target(seen, click), row), click)
        time.sleep(EPISODE_GAP)
        for i in series(CLICKS):
            click = scene.click(i)
            seen = figures.timed(row, contender.click, target(seen, click), row)
            figures.stale += click.shows not in seen
            figures.sizes += [len(seen)] * (row == "text")
            seen = caught_up(seen, click)
        contender.close()
    for _ in series(EPISODES):
        time.sleep(EPISODE_GAP)
        figures.timed("episode", contender.open, scene, "text")
        contender.close()
    return figures


def floor(us: Sandworld, scene: Scene, browser: str) -> Figures:
    us.open(scene, "text")
    points = []
    for click in [*scene.setup, *map(scene.click, range(CLICKS))]:
        element = us.session.find(click.role, click.name)
        x, y = element.box["x"] + element.box["width"] / 2, element.box["y"] + element.box["height"] / 2
        points.append({"X": x, "Y": y, "Shows": click.shows})
        us.session.click(element)
    us.close()
    skip, (width, height) = len(scene.setup), scene.size
    told = {"URL": scene.url, "Width": width, "Height": height, "Episodes": 10}
    told |= {"Setup": points[:skip], "Clicks": points[skip:]}
    figures = Figures()
    figures.times |= json.loads(subprocess.check_output([PEERS / "floor", browser], input=json.dumps(told).encode()))
    return figures


def run_scene(us: Sandworld, scene: Scene, browser: str, peers: bool) -> dict[str, Figures]:
    results = {US: measure(us, scene), FLOOR: floor(us, scene, browser)}
    for fast, setting in [(True, "fastest"), (False, "defaults")] * peers:
        agent_browser, mcp = AgentBrowser(browser, fast), PlaywrightMCP(browser, fast, scene)
        with mcp.server:
            results[f"Playwright MCP, {setting}"] = measure(mcp, scene)
        try:
            results[f"agent-browser, {setting}"] = measure(agent_browser, scene)
        finally:
            agent_browser.stop()
        results[f"BrowserGym, {setting}"] = measure(BrowserGym(browser, fast), scene)
    return results


def print_scene(scene: Scene, results: dict[str, Figures]) -> None:
    for i, (name, f) in enumerate(results.items()):
        clicks = sum(len(times) for row, times in f.times.items() if row != "episode")
        seen = [f"{f.stale} of {clicks}", f"{statistics.median(f.sizes):,.0f}"] if f.sizes else ["", ""]
        print_row("" if i else scene.name, name, *map(f.cell, ROWS), *seen)
    if peers := [f for name, f in results.items() if name not in (US, FLOOR)]:
        leads = [min(f.median(row) for f in peers if f.times[row]) / results[US].median(row) for row in ROWS]
        share = statistics.median(results[US].sizes) / min(statistics.median(f.sizes) for f in peers)
        print_row("", "*Against the best peer*", *(f"*{lead:.1f}×*" for lead in leads), "", f"*{share:.0%}*")


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def memory_mb(pid: int) -> float:
    """The proportional set size of a process and all below it."""
    own = Path(f"/proc/{pid}/smaps_rollup").read_text().partition("Pss:")[2].split()[:1]
    children = " ".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children")).split()
    return sum(int(kb) / 1024 for kb in own) + sum(memory_mb(int(child)) for child in children)


def python_ms(computer: ComputerUse) -> float:
    """The processor time that the client spends on a step."""
    times = []
    with computer.start("quickbasket", "qb-01", mode="gui-ax") as session:
        for _ in range(CLICKS):
            began = time.thread_time()
            session.key("Shift")
            times.append((time.thread_time() - began) * 1000)
    return statistics.median(times)


def print_load() -> None:
    began = time.perf_counter()
    with ComputerUse.launch("--data", str(PEERS / "data")) as computer:
        start_up, in_python = time.perf_counter() - began, python_ms(computer)
        assert computer._server
        used = []
        for _ in range(2):
            for seed in range(20):
                computer.start("quickbasket", "qb-01", seed, mode="gui-ax")
            time.sleep(3)
            used.append(memory_mb(computer._server._process.pid))
    with ComputerUse.launch("--data", str(PEERS / "data")) as computer:
        environment = os.environ | {"SANDWORLD_TOKEN": computer.token or ""}
        rates = json.loads(subprocess.check_output([PEERS / "load", computer.url], env=environment))
    print("\n| On Quickbasket | |\n| --- | --- |")
    print_row("The server's start, with its browser", f"{start_up:.1f} s")
    print_row("Python's own share of a step", f"{in_python:.2f} ms")
    print_row("Memory for each further session", f"{(used[1] - used[0]) / 20:.0f} MB")
    for mode in ("gui-ax", "gui-som"):
        print_row(f"200 sessions open, 16 of them clicking, in `{mode}`", f"{rates[mode]:.0f} steps/s")
    print_row("16 sessions in `tools` mode, reading and writing by turns", f"{rates['tools']:,.0f} steps/s")
    print_row("Episodes started and ended without a pause, 4 at a time", f"{rates['episodes']:.0f} a second")


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--alone", action="store_true", help="leave the peers out")
    parser.add_argument("--no-load", action="store_true", help="leave the second table out")
    options, shop = parser.parse_args(), serve_shop()
    installed = subprocess.check_output([os.environ["SANDWORLD_BIN"], "install"], text=True)
    browser = installed.partition("the browser is ")[2].strip()
    if not Path(browser).exists():
        sys.exit("All contenders need one browser: put Chromium's headless shell on PATH, or in SANDWORLD_BROWSER.")
    print_row("Page", "Contender", *ROWS.values(), "Stale", "Characters")
    print_row(*["---"] * (len(ROWS) + 4))
    with ComputerUse.launch("--data", str(PEERS / "data"), "--allow-origin", shop) as computer:
        for scene in scenes(computer, shop):
            print_scene(scene, run_scene(Sandworld(computer), scene, browser, not options.alone))
    if not options.no_load:
        print_load()


main()
