"""Times contenders in short turns, so that a machine whose speed drifts treats them all alike."""

import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from contenders import Contender
from scenes import Click, Scene

# A turn is one episode, or up to this many clicks. It ends with the click that passes its time.
TURNS, TURN_CLICKS, TURN_SECONDS = 8, 15, 0.4
#: Seconds before each episode, as if an agent had played the last.
EPISODE_GAP = 0.3
#: Seconds in which a contender's browser finishes drawing before the next one's turn.
TURN_GAP = 0.05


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


def caught_up(contender: Contender, seen: str, click: Click) -> str:
    for _ in range(100):
        if click.shows in seen:
            return seen
        seen = contender.look()
    raise RuntimeError(f"{click} had no effect: {seen}")


def target(contender: Contender, seen: str, click: Click) -> str:
    try:
        return contender.find(seen, click)
    except IndexError:  # a page that changed while it was read may have controls without references
        return contender.find(contender.look(), click)


def clicking(contender: Contender, scene: Scene, row: str, figures: Figures) -> Iterator[None]:
    """Pauses once its page is open, and after each turn."""
    seen, made = contender.open(scene, row), 0
    for click in scene.setup:
        seen = caught_up(contender, contender.click(target(contender, seen, click), row), click)
    time.sleep(EPISODE_GAP)
    yield
    for _ in range(TURNS):
        time.sleep(TURN_GAP)
        end, most = time.monotonic() + TURN_SECONDS, made + TURN_CLICKS
        while made < most and time.monotonic() < end:
            click, made = scene.click(made), made + 1
            seen = figures.timed(row, contender.click, target(contender, seen, click), row)
            figures.stale += click.shows not in seen
            figures.sizes += [len(seen)] * (row == "text")
            seen = caught_up(contender, seen, click)
        yield
    contender.close()


def race(contenders: dict[str, Contender], scene: Scene) -> dict[str, Figures]:
    results = {name: Figures() for name in contenders}
    for row in ("text", "png", "marks"):
        runners = [clicking(c, scene, row, results[name]) for name, c in contenders.items() if row in c.rows]
        for _ in range(TURNS + 2):
            for runner in runners:
                next(runner, None)
    for _ in range(TURNS):
        for name, contender in contenders.items():
            time.sleep(EPISODE_GAP)
            results[name].timed("episode", contender.open, scene, "text")
            contender.close()
    return results
