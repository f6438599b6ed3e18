"""Each contender behind one interface. A call is timed whole, and gives the text that a model would be sent."""

import functools
import json
import logging
import os
import platform
import re
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE
from typing import Any, Protocol

from scenes import Click, Scene

from sandworld import ComputerUse

PEERS = Path(os.environ["PEERS"])


class Contender(Protocol):
    #: Of "text", "png" and "marks", those that it offers.
    rows: tuple[str, ...]

    def open(self, scene: Scene, row: str) -> str: ...
    def find(self, seen: str, click: Click) -> str: ...
    def click(self, target: str, row: str) -> str: ...
    def look(self) -> str: ...
    def close(self) -> None: ...


def found(pattern: str, seen: str, click: Click) -> str:
    return str(re.findall(pattern.format(role=click.role, name=re.escape(click.name)), seen)[0])


class Sandworld:
    """The Python client, over HTTP."""

    rows: tuple[str, ...] = ("text", "png", "marks")

    def __init__(self, computer: ComputerUse) -> None:
        self.computer = computer

    def open(self, scene: Scene, row: str) -> str:
        modes: dict[str, Any] = {"text": {"mode": "gui-ax"}, "png": {}, "marks": {"marks": True}}
        if scene.task:
            self.session = self.computer.start(*scene.task, 1, outline=True, **modes[row])
        else:
            self.session = self.computer.open(scene.url, viewport=scene.size, outline=True, **modes[row])
        return self.session.observation.outline or ""

    def find(self, seen: str, click: Click) -> str:
        return str(self.session.find(click.role, click.name).id)

    def click(self, target: str, row: str) -> str:
        self.session.click(int(target))
        assert (self.session.observation.png is None) == (row == "text")
        return self.session.observation.outline or ""

    def look(self) -> str:
        return self.session.observe().outline or ""

    def close(self) -> None:
        self.session.close()


class BareLoop:
    """The program in floor/, which is told where to click and what to wait for."""

    rows: tuple[str, ...] = ("text", "png")

    def __init__(self, browser: str, us: Sandworld, scene: Scene) -> None:
        self.points = {}
        us.open(scene, "text")
        for click in [*scene.setup, scene.click(0), scene.click(1)]:
            box = us.session.find(click.role, click.name).box
            self.points[click.name] = {"X": box["x"] + box["width"] / 2, "Y": box["y"] + box["height"] / 2}
            us.click(us.find("", click), "text")
        us.close()
        self.process = subprocess.Popen([PEERS / "floor", browser], stdin=PIPE, stdout=PIPE, text=True)

    def ask(self, **command: object) -> str:
        assert self.process.stdin and self.process.stdout
        print(json.dumps(command), file=self.process.stdin, flush=True)
        return str(self.process.stdout.readline())

    def open(self, scene: Scene, row: str) -> str:
        return self.ask(Do="open", URL=scene.url, Width=scene.size[0], Height=scene.size[1])

    def find(self, seen: str, click: Click) -> str:
        return json.dumps(self.points[click.name] | {"Shows": click.shows})

    def click(self, target: str, row: str) -> str:
        return self.ask(Do="click", PNG=row == "png", **json.loads(target))

    def look(self) -> str:
        return self.ask(Do="look")

    def close(self) -> None:
        self.ask(Do="close")


class BrowserGym:
    """It always takes a screenshot, and starts a browser for each episode."""

    rows: tuple[str, ...] = ("text", "png", "marks")

    def __init__(self, browser: str, fast: bool) -> None:
        from playwright.sync_api import BrowserType

        logging.getLogger("browsergym").setLevel(logging.ERROR)
        self.settings = {"slow_mo": 0, "pre_observation_delay": 0} if fast else {}
        # Its chat window takes no browser path, and asks the internet for fonts.
        launch = getattr(BrowserType.launch, "__wrapped__", BrowserType.launch)

        @functools.wraps(launch)
        def launch_ours(self: object, args: list[str] | None = None, **options: Any) -> Any:
            offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
            return launch(self, args=[*(args or []), offline], executable_path=browser, **options)

        BrowserType.launch = launch_ours

    def open(self, scene: Scene, row: str) -> str:
        from browsergym.core.env import BrowserEnv
        from browsergym.core.task import OpenEndedTask

        viewport = {"width": scene.size[0], "height": scene.size[1]}
        self.env = BrowserEnv(OpenEndedTask, {"start_url": scene.url}, viewport=viewport, **self.settings)
        return self.read(self.env.reset()[0], row)

    def read(self, observation: dict[str, Any], row: str) -> str:
        from browsergym.utils.obs import flatten_axtree_to_str, overlay_som

        if row == "marks":
            overlay_som(observation["screenshot"], observation["extra_element_properties"])
        return str(flatten_axtree_to_str(observation["axtree_object"]))

    def find(self, seen: str, click: Click) -> str:
        return found(r"\[(\w+)\] {role} '{name}'", seen, click)

    def click(self, target: str, row: str) -> str:
        return self.read(self.env.step(f"click({target!r})")[0], row)

    def look(self) -> str:
        return self.read(self.env.step("noop(0)")[0], "text")

    def close(self) -> None:
        self.env.close()


class PlaywrightMCP:
    """JSON-RPC over its standard input and output. Closing an isolated browser ends an episode."""

    rows: tuple[str, ...] = ("text", "png")

    def __init__(self, browser: str, fast: bool, scene: Scene) -> None:
        flags = f"--headless --isolated --no-sandbox --viewport-size {scene.size[0]}x{scene.size[1]}".split()
        flags += ["--timeout-settle", "0", "--codegen", "none"] if fast else []
        command = [str(PEERS / "node_modules/.bin/playwright-mcp"), "--executable-path", browser, *flags]
        self.server = subprocess.Popen(command, stdin=PIPE, stdout=PIPE, text=True, cwd=PEERS)
        hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "peers", "version": "1"}}
        self.ask("initialize", hello)

    def ask(self, method: str, params: object) -> Any:
        assert self.server.stdin and self.server.stdout
        print(json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}), file=self.server.stdin)
        self.server.stdin.flush()
        while "result" not in (message := json.loads(self.server.stdout.readline())):
            assert "error" not in message, message
        return message["result"]

    def call(self, tool: str, **arguments: str) -> str:
        result = self.ask("tools/call", {"name": f"browser_{tool}", "arguments": arguments})
        assert not result.get("isError"), result
        text = "".join(part.get("text", "") for part in result["content"])
        saved = re.search(r"\[Snapshot\]\((.*?)\)", text)  # an action leaves its snapshot in a file
        return (PEERS / saved[1]).read_text() if saved else text

    def open(self, scene: Scene, row: str) -> str:
        return self.call("navigate", url=scene.url)

    def find(self, seen: str, click: Click) -> str:
        return found(r'{role} "{name}".*?\[ref=(\w+)\]', seen, click)

    def click(self, target: str, row: str) -> str:
        seen = self.call("click", target=target)
        if row == "png":
            self.call("take_screenshot", type="png")
        return seen

    def look(self) -> str:
        return self.call("snapshot")

    def close(self) -> None:
        self.call("close")


class AgentBrowser:
    """Its native command. At its fastest it sends a step as one batch, and keeps one tab for all episodes."""

    rows: tuple[str, ...] = ("text", "png", "marks")

    def __init__(self, browser: str, fast: bool) -> None:
        machine = {"x86_64": "x64", "aarch64": "arm64"}.get(platform.machine(), platform.machine())
        self.program = PEERS / f"node_modules/agent-browser/bin/agent-browser-{sys.platform}-{machine}"
        settings = {"EXECUTABLE_PATH": browser, "ARGS": "--no-sandbox", "SESSION": f"peers-{os.getpid()}-{fast}"}
        self.environment = os.environ | {f"AGENT_BROWSER_{name}": value for name, value in settings.items()}
        self.fast, self.size = fast, (0, 0)

    def run(self, *commands: str, marked: bool = False) -> str:
        lines = [["batch", *commands]] if self.fast else [command.split() for command in commands]
        if marked:  # inside a batch's command, the flag would be taken for the file's name
            lines[-1].insert(0, "--annotate")
        return "".join(
            subprocess.check_output([self.program, *line], env=self.environment, text=True) for line in lines
        )

    def open(self, scene: Scene, row: str) -> str:
        resize = [] if self.size == scene.size else [f"set viewport {scene.size[0]} {scene.size[1]}"]
        self.size = scene.size
        return self.run(*resize, f"open {scene.url}", "snapshot")

    def find(self, seen: str, click: Click) -> str:
        # An annotated screenshot lists the controls again, under new references.
        legend = re.findall(rf'@(\w+) {click.role} "{re.escape(click.name)}"', seen)
        return str(legend[0]) if legend else found(r'{role} "{name}".*?ref=(\w+)', seen, click)

    def click(self, target: str, row: str) -> str:
        picture = [] if row == "text" else [f"screenshot {PEERS}/s.png"]
        seen = self.run(f"click @{target}", "snapshot", *picture, marked=row == "marks")
        assert (f"saved to {PEERS}/s.png" in seen) == bool(picture), seen
        return seen

    def look(self) -> str:
        return self.run("snapshot")

    def close(self) -> None:
        if not self.fast:
            self.stop()

    def stop(self) -> None:
        self.run("close")
        self.size = (0, 0)
