"""Sends calls. What to send and what an answer means are decided once; only the waiting differs."""

from __future__ import annotations

import asyncio
import json
import os
import time
from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Any

import httpx

from ._errors import SandworldError, ServerUnreachable

DEFAULT_URL = "http://127.0.0.1:8790"
# Seconds to wait before each further try.
BACKOFF = (0.05, 0.25, 1.0)


@dataclass
class Call:
    method: str
    path: str
    body: Any = None
    read: Callable[[Any], Any] = lambda answer: answer
    #: Sent with an Idempotency-Key, which makes a repeat harmless.
    keyed: bool = False
    #: A repeat would start a second session.
    creates: bool = False
    #: It takes as long as the run that it stores or deletes is large.
    patient: bool = False
    #: Error codes that mean the call has nothing left to do.
    done_if: tuple[str, ...] = ()


class Transport:
    def __init__(self, url: str | None, token: str | None, timeout: float) -> None:
        url = url or os.environ.get("SANDWORLD_URL") or DEFAULT_URL
        self.url = (url if "://" in url else f"http://{url}").rstrip("/")
        self.token = token or os.environ.get("SANDWORLD_TOKEN")
        self.timeout = timeout

    def _exchange(self, call: Call) -> Generator[httpx.Request | float, httpx.Response | None, Any]:
        """Yields each request to send and each time to sleep. A failed send is thrown into it."""
        headers = {"Content-Type": "application/json"}
        if isinstance(call.body, bytes):
            headers["Content-Type"] = "application/octet-stream"
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        if call.keyed:
            headers["Idempotency-Key"] = os.urandom(12).hex()
        content = call.body if call.body is None or isinstance(call.body, bytes) else json.dumps(call.body).encode()
        timeouts = {
            "timeout": dict.fromkeys(("connect", "read", "write", "pool"), None if call.patient else self.timeout)
        }
        request = httpx.Request(
            call.method, self.url + call.path, headers=headers, content=content, extensions=timeouts
        )
        for pause in (*BACKOFF, None):
            try:
                response = yield request
            except httpx.TransportError as error:
                unsent = isinstance(error, httpx.ConnectError)
                if pause is None or isinstance(error, httpx.TimeoutException) or (call.creates and not unsent):
                    raise self._unreachable(error, unsent) from error
                yield pause
            else:
                assert response is not None
                return self._read(call, response)

    def _unreachable(self, error: Exception, unsent: bool) -> ServerUnreachable:
        if not unsent:
            return ServerUnreachable("unreachable", f"the server at {self.url} did not answer: {error!r}")
        return ServerUnreachable(
            "unreachable",
            f"no Sandworld server is running at {self.url}. Start one with `sandworld serve` (in a clone, `make run`), "
            "use ComputerUse.launch(), or set SANDWORLD_URL.",
        )

    def _read(self, call: Call, response: httpx.Response) -> Any:
        if response.headers.get("Content-Type") == "application/zip":
            return call.read(response.content)
        try:
            answer = json.loads(response.content or "null")
            if response.is_success:
                return call.read(answer)
            error = SandworldError(answer["code"], answer["detail"], response.status_code)
        except (ValueError, KeyError, TypeError):
            detail = (
                f"{self.url} answered {response.status_code} with {response.text[:200]!r}; is it a Sandworld server?"
            )
            error = SandworldError("bad_answer", detail, response.status_code)
        if error.code not in call.done_if:
            raise error
        return None


# Many sessions may share one client, each with a call under way.
LIMITS = httpx.Limits(max_connections=None, max_keepalive_connections=256, keepalive_expiry=300)


class SyncTransport(Transport):
    def __init__(self, url: str | None, token: str | None, timeout: float) -> None:
        super().__init__(url, token, timeout)
        # httpx's client would add cookies, redirects and proxies, which cost time and have no use here.
        self.http = httpx.HTTPTransport(limits=LIMITS, verify=self.url.startswith("https"))

    def send(self, call: Call) -> Any:
        exchange = self._exchange(call)
        try:
            step = next(exchange)
            while True:
                if isinstance(step, float):
                    time.sleep(step)
                    step = next(exchange)
                    continue
                try:
                    response = self.http.handle_request(step)
                    response.read()
                except httpx.TransportError as error:
                    step = exchange.throw(error)
                else:
                    step = exchange.send(response)
        except StopIteration as done:
            return done.value


class AsyncTransport(Transport):
    def __init__(self, url: str | None, token: str | None, timeout: float) -> None:
        super().__init__(url, token, timeout)
        self.http = httpx.AsyncHTTPTransport(limits=LIMITS, verify=self.url.startswith("https"))

    async def send(self, call: Call) -> Any:
        exchange = self._exchange(call)
        try:
            step = next(exchange)
            while True:
                if isinstance(step, float):
                    await asyncio.sleep(step)
                    step = next(exchange)
                    continue
                try:
                    response = await self.http.handle_async_request(step)
                    await response.aread()
                except httpx.TransportError as error:
                    step = exchange.throw(error)
                else:
                    step = exchange.send(response)
        except StopIteration as done:
            return done.value
