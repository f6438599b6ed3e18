from __future__ import annotations

import os
from collections.abc import Awaitable, Coroutine, Mapping
from pathlib import Path
from typing import Any, ClassVar, Generic, Literal, TypedDict, TypeVar, cast
from urllib.parse import quote

from typing_extensions import Self, Unpack

from ._answers import ActResult, Observation, Prompt, Shown, Verdict
from ._folders import pack, unpack
from ._server import Server
from ._session import Json, SessionCalls, given
from ._transport import AsyncTransport, Call, SyncTransport

Started = TypeVar("Started")
Mode = Literal["gui-ax", "gui-screenshot", "gui-som", "hybrid", "tools"]


class Settings(TypedDict, total=False):
    """What any session may be given."""

    mode: Mode | None
    marks: bool
    outline: bool
    max_steps: int | None
    idle_ttl_s: int
    coordinates: Literal["pixels", "grid1000"]


class Session(SessionCalls[ActResult, Observation, Verdict, "Session", Prompt, Shown, Any]):
    """One episode. As a context manager it is deleted on leaving."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncSession(
    SessionCalls[
        Coroutine[Any, Any, ActResult],
        Coroutine[Any, Any, Observation],
        Coroutine[Any, Any, Verdict],
        Coroutine[Any, Any, "AsyncSession"],
        Coroutine[Any, Any, Prompt],
        Coroutine[Any, Any, Shown],
        Awaitable[Any],
    ]
):
    """A Session whose calls are awaited."""

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()


class ServerCalls(Generic[Started, Json]):
    _transport_type: ClassVar[type[SyncTransport | AsyncTransport]]
    _session_type: ClassVar[type[Session | AsyncSession]]

    def __init__(self, url: str | None = None, *, token: str | None = None, timeout: float = 120) -> None:
        """Talks to the server at `url`, else at SANDWORLD_URL, else at the default address."""
        self._transport = self._transport_type(url, token, timeout)
        self._server: Server | None = None

    @classmethod
    def launch(cls, *flags: str) -> Self:
        """Starts a private server, with any flags of `sandworld serve`. It stops on `close`, or when Python exits."""
        server = Server(*flags)
        client = cls(server.url, token=server.token)
        client._server = server
        return client

    @property
    def url(self) -> str:
        return self._transport.url

    @property
    def token(self) -> str | None:
        return self._transport.token

    def _get(self, path: str, key: str) -> Json:
        return cast(Json, self._transport.send(Call("GET", path, read=lambda answer: answer[key])))

    def _start(self, **request: Any) -> Started:
        def read(answer: dict[str, Any]) -> Session | AsyncSession:
            return self._session_type(self._transport, answer)

        return cast(Started, self._transport.send(Call("POST", "/sessions", given(**request), read, creates=True)))

    def envs(self) -> Json:
        return self._get("/envs", "envs")

    def tasks(self, env: str) -> Json:
        return self._get(f"/envs/{quote(env, safe='')}/tasks", "tasks")

    def start(
        self,
        env: str,
        task_id: str,
        seed: int = 0,
        *,
        look: str | None = None,
        params: Mapping[str, Any] | None = None,
        **settings: Unpack[Settings],
    ) -> Started:
        """Starts an episode of a task."""
        return self._start(env=env, task_id=task_id, seed=int(seed), look=look, params=params, **settings)

    def open(self, url: str, *, viewport: tuple[int, int] | None = None, **settings: Unpack[Settings]) -> Started:
        """Opens a page of an origin that the server allows. It is not graded."""
        return self._start(url=url, viewport=viewport and {"width": viewport[0], "height": viewport[1]}, **settings)

    def runs(self) -> Json:
        """The Arena's runs, newest first."""
        return self._get("/runs", "runs")

    def upload(self, folder: str | os.PathLike[str]) -> Json:
        """Sends a folder that `sandworld bench` wrote to the Arena, and gives the run as it stands there."""
        return cast(Json, self._transport.send(Call("POST", "/runs", pack(Path(folder)), patient=True)))

    def export_run(self, run_id: str, folder: str | os.PathLike[str]) -> Json:
        """Writes one of the Arena's runs into a new folder."""
        if Path(folder, "results.jsonl").exists():
            raise FileExistsError(f"{folder} has results already")
        call = Call("GET", f"/runs/{quote(run_id, safe='')}", read=lambda zipped: unpack(zipped, Path(folder)))
        return cast(Json, self._transport.send(call))

    def delete_run(self, run_id: str) -> Json:
        return cast(Json, self._transport.send(Call("DELETE", f"/runs/{quote(run_id, safe='')}", patient=True)))

    def _stop_server(self) -> None:
        if self._server:
            self._server.stop()


class ComputerUse(ServerCalls[Session, Any]):
    """A connection to a Sandworld server. Threads may share it."""

    _transport_type = SyncTransport
    _session_type = Session
    _transport: SyncTransport

    def close(self) -> None:
        self._transport.http.close()
        self._stop_server()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncComputerUse(ServerCalls[Coroutine[Any, Any, AsyncSession], Awaitable[Any]]):
    """A ComputerUse whose calls are awaited."""

    _transport_type = AsyncTransport
    _session_type = AsyncSession
    _transport: AsyncTransport

    async def close(self) -> None:
        await self._transport.http.aclose()
        self._stop_server()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()
