"""Hosts the MiniWoB++ tasks of the installed `miniwob` package, for `sandworld serve --site URL`."""

import argparse
import json
import re
import secrets
from dataclasses import dataclass
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.metadata import distribution
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

PACKAGE = distribution("miniwob")
FILES = Path(str(PACKAGE.locate_file("miniwob")))
# Read, not imported: importing the package would load Gymnasium and NumPy.
REGISTERED = sorted(re.findall(r'id="miniwob/(.+)-v\d+"', (FILES / "registration.py").read_text()))
#: Each world's tasks, with their pages.
WORLDS = {
    "miniwob": {task: f"miniwob/{task}.html" for task in REGISTERED if "." not in task},
    "flightwob": {task: f"{task.replace('.', '/')}/wrapper.html" for task in REGISTERED if "." in task},
}
# The window sizes that the package itself uses.
ENVS = [
    {"id": "miniwob", "title": "MiniWoB++", "viewport": {"width": 500, "height": 320}},
    {"id": "flightwob", "title": "FlightWoB", "viewport": {"width": 600, "height": 800}},
]
# A task's wording is made by its page, which does not exist yet when an episode starts.
INSTRUCTIONS = {
    "miniwob": "Do what the yellow box on the page asks. You have one try. Submit when the task has ended.",
    "flightwob": "Search for the flight that the table on the page describes. You have one try. Then submit.",
}
# The flight pages are copies of airlines' sites, and still name those sites.
OWN_SITE_ONLY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data:; form-action 'self'"


@dataclass
class Episode:
    seed: int
    reward: float | None = None
    over: bool = False

    def end(self, reward: float | None) -> None:
        if not self.over:
            self.over, self.reward = True, reward

    def verdict(self) -> dict[str, Any]:
        reward = self.reward or 0
        passed = reward >= 1
        detail = "the task was not finished" if self.reward is None else f"the raw reward was {reward:g}"
        return {
            "passed": passed,
            "score": min(max(reward, 0), 1),
            "failed_checks": [] if passed else ["reward"],
            "checks": [{"id": "reward", "passed": passed, "detail": detail}],
            "task_version": PACKAGE.version,
        }


episodes: dict[str, Episode] = {}


class Site(SimpleHTTPRequestHandler):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments, directory=str(FILES / "html"))

    def route(self) -> None:
        url = urlsplit(self.path)
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        shown = parse_qs(url.query).get("episode", [""])[0]
        match [self.command, *url.path.split("/")[1:]]:
            case ["GET", "envs"]:
                self.send_json({"envs": ENVS})
            case ["GET", "envs", env, "tasks"] if env in WORLDS:
                # MiniWoB++ neither rates nor splits its tasks.
                unrated = {"difficulty": "medium", "tags": [], "split": "test"}
                self.send_json({"tasks": [{"id": task, "title": task, **unrated} for task in WORLDS[env]]})
            case ["POST", "episodes"]:
                self.start(body)
            case ["POST", "episodes", key, "ask"] if key in episodes:
                self.send_json({"reply": "All that I know is on the screen."})
            case ["POST", "episodes", key, "reward"] if key in episodes:
                episodes[key].end(body["reward"])
                self.send_json({})
            case ["POST", "episodes", key, "submit"] if key in episodes:
                episodes[key].end(None)
                self.send_json(episodes[key].verdict())
            case ["DELETE", "episodes", key] if episodes.pop(key, None):
                self.send(b"", "text/plain", 204)
            case ["GET", "harness.js"]:
                self.send(Path(__file__).with_name("harness.js").read_bytes(), "text/javascript")
            case ["GET", "play", *_] if shown in episodes:
                self.play(shown)
            case ["GET", "play", *_] if not shown:
                super().do_GET()
            case _:
                self.refuse(404, "not_found", "there is no such world, episode or route")

    do_GET = do_POST = do_DELETE = route

    def start(self, request: dict[str, Any]) -> None:
        env, task = request.get("env", ""), request.get("task_id", "")
        page = WORLDS.get(env, {}).get(task)
        if not page:
            return self.refuse(404, "not_found", f"there is no task {task!r} in {env!r}; see /envs/{env}/tasks")
        if request.get("look", "default") != "default" or request.get("params"):
            return self.refuse(422, "not_supported", "these worlds have no looks and no params")
        key = secrets.token_urlsafe()
        episodes[key] = Episode(int(request.get("seed", 0)))
        self.send_json({"id": key, "play_url": f"/play/{page}?episode={key}", "instruction": INSTRUCTIONS[env]}, 201)

    def play(self, key: str) -> None:
        if episodes[key].over:
            return self.send(b"The task has ended. Submit now.", "text/plain")
        harness = f'<script src="/harness.js" data-episode="{key}" data-seed="{episodes[key].seed}"></script>'
        self.send(Path(self.translate_path(self.path)).read_bytes() + harness.encode(), "text/html; charset=utf-8")

    def translate_path(self, path: str) -> str:
        return super().translate_path(path.removeprefix("/play"))

    def refuse(self, status: int, code: str, detail: str) -> None:
        problem = {"title": self.responses[status][0], "status": status, "code": code, "detail": detail}
        self.send(json.dumps(problem).encode(), "application/problem+json", status)

    def send_json(self, answer: object, status: int = 200) -> None:
        self.send(json.dumps(answer).encode(), "application/json", status)

    def send(self, content: bytes, kind: str, status: int = 200) -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(content)

    def end_headers(self) -> None:
        self.send_header("Content-Security-Policy", OWN_SITE_ONLY)
        super().end_headers()

    def log_message(self, format: str, *arguments: Any) -> None:
        """A line for each picture and script would bury real errors."""


class Server(ThreadingHTTPServer):
    request_queue_size = 128  # a page opens more connections at once than the default of 5

    def __init__(self, port: int = 0) -> None:
        super().__init__(("127.0.0.1", port), Site)
        self.url = f"http://127.0.0.1:{self.server_port}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=8840)
    with Server(parser.parse_args().port) as server:
        print(f"Now run: sandworld serve --site {server.url}", flush=True)
        server.serve_forever()
