"""Sandworld on a Ray cluster: a pool of bridges, and a whole bench. Every node needs this package and a browser."""

from __future__ import annotations

import functools
import json
import os
import random
import re
import secrets
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import httpx
import ray
from typing_extensions import Self

from . import ComputerUse, SandworldError, ServerUnreachable, Session
from ._folders import RESULTS, pack, unpack
from ._server import Server, binary

#: Seconds that a bridge has to report its load: briefly at first, then long enough for one to start anew.
PATIENCE = (1, 10, 60)
#: The variables that a bench on another node takes from the one that started it.
PROVIDER_KEYS = ("ANTHROPIC_API_KEY", "OPENAI_API_KEY", "GEMINI_API_KEY", "GOOGLE_API_KEY", "COMPAT_API_KEY")


class Bridge:
    """An actor that keeps a server running on its node."""

    def __init__(self, flags: tuple[str, ...]) -> None:
        self.data = tempfile.TemporaryDirectory()
        self.flags = ("--data", self.data.name, *flags)
        self.http = httpx.Client(trust_env=False)
        self.server = self.start()

    def start(self) -> Server:
        return Server(*self.flags, host=ray.util.get_node_ip_address())

    def load(self) -> tuple[int, str, str]:
        """Its open sessions, its address and its token."""
        try:
            metrics = self.http.get(self.server.url + "/metrics").text
        except httpx.ConnectError:
            self.server.stop()
            self.server = self.start()
            return 0, self.server.url, self.server.token
        return (
            int(re.findall(r"^sandworld_sessions (\d+)", metrics, re.MULTILINE)[0]),
            self.server.url,
            self.server.token,
        )


@functools.lru_cache(maxsize=1024)
def connection(url: str, token: str) -> ComputerUse:
    return ComputerUse(url, token=token)


class BridgePool:
    """Bridges spread over the cluster, each with a token of its own. Pass the pool to any task or actor."""

    def __init__(self, size: int | None = None, *flags: str, num_cpus: float = 0) -> None:
        """Starts `size` bridges, else one for each node, with any flags of `sandworld serve`."""
        actor = ray.remote(Bridge).options(num_cpus=num_cpus, max_restarts=-1, scheduling_strategy="SPREAD")
        self._bridges: list[Any] = [actor.remote(flags) for _ in range(size or len(live_nodes()))]
        ray.get([bridge.load.remote() for bridge in self._bridges])

    def _by_load(self, seconds: float) -> list[tuple[int, str, str]]:
        # A few at random: asking all would be slow, and would send every caller to the same one.
        asked = [bridge.load.remote() for bridge in random.sample(self._bridges, min(4, len(self._bridges)))]
        loads = []
        for answer in ray.wait(asked, num_returns=len(asked), timeout=seconds)[0]:
            try:
                loads.append(ray.get(answer))
            except ray.exceptions.RayActorError:
                continue
        random.shuffle(loads)
        return sorted(loads, key=lambda load: load[0])

    def start(self, env: str, task_id: str, seed: int = 0, **settings: Any) -> Session:
        """As ComputerUse.start, on a bridge that has few sessions. A session is lost with its node."""
        failure: SandworldError = ServerUnreachable("unreachable", "no bridge of the pool answers")
        for seconds in PATIENCE:
            for _, url, token in self._by_load(seconds):
                try:
                    return connection(url, token).start(env, task_id, seed, **settings)
                except SandworldError as error:
                    if error.code not in ("unreachable", "too_many_sessions"):
                        raise
                    failure = error
        raise failure

    def close(self) -> None:
        for bridge in self._bridges:
            ray.kill(bridge)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def live_nodes() -> list[dict[str, Any]]:
    if not ray.is_initialized():
        ray.init()
    return [node for node in ray.nodes() if node["Alive"]]


class Killed(Exception):
    """A shard's process was killed from outside, so Ray runs it again."""


def play_shard(flags: list[str], keys: dict[str, str], earlier: dict[str, str]) -> tuple[dict[str, str], bytes, str]:
    """Goes on from a shard's earlier files. Gives them as they are now, a zip of the folder, and any error."""
    with tempfile.TemporaryDirectory() as scratch:
        folder, log = Path(scratch, "run"), Path(scratch, "log")
        folder.mkdir()
        for name, text in earlier.items():
            (folder / name).write_text(text, "utf-8")
        command = [binary(), "bench", *flags, "--out", str(folder), "--no-arena", "--until-stdin-closes"]
        with (
            log.open("w") as errors,
            subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=errors, env=os.environ | keys
            ) as process,
        ):
            code = process.wait()
        error = log.read_text("utf-8").rpartition("sandworld: ")[2].strip() if code else ""
        if code < 0 or error.startswith("interrupted"):
            raise Killed
        if not (folder / RESULTS).exists():
            raise SandworldError("bench_failed", error)
        return {name: (folder / name).read_text("utf-8") for name in (RESULTS, "run.json")}, pack(folder), error


def write_whole(path: Path, text: str) -> None:
    part = path.with_name(".part")
    part.write_text(text, "utf-8")
    part.replace(path)


def agree_on(out: Path, flags: tuple[str, ...], shards: int | None, usual: int) -> dict[str, Any]:
    """Gives the run's plan, and refuses a folder that holds another's results."""
    for flag in ("--out", "--shard", "--name", "--budget", "--upload", "--token", "--site-token"):
        if any(given.partition("=")[0] == flag for given in flags):
            raise ValueError(f"{flag} cannot be used on Ray")
    path = out / "ray.json"
    if any(out.glob("shards/*.json")) or (out / RESULTS).exists():
        plan: dict[str, Any] = json.loads(path.read_text("utf-8")) if path.exists() else {}
        if plan.get("flags") != list(flags) or shards not in (None, plan["shards"]):
            raise ValueError(f"{out} holds a run with other settings. Use the same ones, or another folder")
        return plan
    plan = {"format_version": 1, "flags": flags, "shards": shards or usual, "name": secrets.token_hex(6)}
    (out / "shards").mkdir(parents=True, exist_ok=True)
    write_whole(path, json.dumps(plan))
    return plan


def bench(out: str | os.PathLike[str], *flags: str, shards: int | None = None, num_cpus: float = 2) -> Path:
    """Runs `sandworld bench` with these flags over the cluster, into one folder. Called again, it goes on.

    A shard's results are recorded whole or not at all, so each episode is there once, however often Ray runs it.
    """
    folder = Path(out)
    cpus = [node["Resources"].get("CPU", 0) for node in live_nodes()]
    num_cpus = min(num_cpus, max(cpus))
    plan = agree_on(folder, flags, shards, usual=4 * len(cpus))
    paths = [folder / f"shards/{index + 1}.json" for index in range(plan["shards"])]
    records = {path: json.loads(path.read_text("utf-8")) for path in paths if path.exists()}
    keys = {name: os.environ[name] for name in PROVIDER_KEYS if name in os.environ}
    task = ray.remote(play_shard).options(num_cpus=num_cpus, max_retries=10, retry_exceptions=[Killed])
    running = {}
    for index, path in enumerate(paths):
        record = records.get(path, {"error": "not played yet", "files": {}})
        if record["error"]:
            shard = [*flags, f"--shard={index + 1}/{len(paths)}", f"--name={plan['name']}"]
            running[task.remote(shard, keys, record["files"])] = path

    def gather() -> None:
        if lines := "".join(record["files"][RESULTS] for record in records.values()):
            write_whole(folder / RESULTS, lines)

    try:
        while running:
            [done], _ = ray.wait(list(running))
            path = running.pop(done)
            files, zipped, error = ray.get(done)
            unpack(zipped, folder, leave_out=RESULTS)
            if files[RESULTS] or not error:
                records[path] = {"files": files, "error": error}
                write_whole(path, json.dumps(records[path]))
                gather()
            else:
                raise SandworldError("bench_failed", error)
    finally:
        gather()
        for unfinished in running:
            ray.cancel(unfinished, force=True)
    if errors := [record["error"] for record in records.values() if record["error"]]:
        raise SandworldError("bench_failed", f"{len(errors)} shards are not whole; call again to go on. {errors[0]}")
    return folder
