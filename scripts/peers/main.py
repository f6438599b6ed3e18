"""Times Sandworld, its peers and the floor in one run, and prints the tables of docs/performance.md."""

import argparse
import os
import statistics
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from contenders import PEERS, AgentBrowser, BareLoop, BrowserGym, Contender, PlaywrightMCP, Sandworld
from own import own_figures
from race import Figures, race
from scenes import Scene, scenes, serve_shop

from sandworld import ComputerUse

ROWS = {"text": "Click, list and text", "png": "With a PNG", "marks": "With marks", "episode": "New episode"}
US, FLOOR = "**Sandworld**", "Bare loop"


def run_scene(us: Sandworld, scene: Scene, browser: str, peers: bool) -> dict[str, Figures]:
    with ExitStack() as running:
        floor = BareLoop(browser, us, scene)
        running.enter_context(floor.process)
        contenders: dict[str, Contender] = {US: us, FLOOR: floor}
        for fast, setting in [(True, "fastest"), (False, "defaults")] * peers:
            mcp = contenders[f"Playwright MCP, {setting}"] = PlaywrightMCP(browser, fast, scene)
            running.enter_context(mcp.server)
            agent_browser = contenders[f"agent-browser, {setting}"] = AgentBrowser(browser, fast)
            running.callback(agent_browser.stop)
            contenders[f"BrowserGym, {setting}"] = BrowserGym(browser, fast)
        return race(contenders, scene)


def print_scene(scene: Scene, results: dict[str, Figures]) -> None:
    for i, (name, f) in enumerate(results.items()):
        clicks = sum(len(times) for row, times in f.times.items() if row != "episode")
        seen = ["", ""] if name == FLOOR else [f"{f.stale} of {clicks}", f"{statistics.median(f.sizes):,.0f}"]
        print_row("" if i else scene.name, name, *map(f.cell, ROWS), *seen)
    peers = [f for name, f in results.items() if name not in (US, FLOOR)]
    for title, rivals in [
        ("the best peer", peers),
        ("the best that was never stale", [f for f in peers if not f.stale]),
    ]:
        if rivals:
            leads = [min(f.median(row) for f in rivals if f.times[row]) / results[US].median(row) for row in ROWS]
            share = statistics.median(results[US].sizes) / min(statistics.median(f.sizes) for f in rivals)
            print_row("", f"*Against {title}*", *(f"*{lead:.1f}×*" for lead in leads), "", f"*{share:.0%}*")


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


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
        print("\n| Sandworld alone | |\n| --- | --- |")
        for row in own_figures():
            print_row(*row)


main()
