"""A session's calls, written once. The type parameters are what each gives: a value, or an awaitable of it."""

from __future__ import annotations

import base64
import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Generic, Literal, TypedDict, TypeVar, cast
from urllib.parse import quote

from typing_extensions import Unpack

from ._answers import ActResult, Element, Observation, Prompt, Shown, Verdict
from ._transport import AsyncTransport, Call, SyncTransport

Acted = TypeVar("Acted")
Seen = TypeVar("Seen")
Graded = TypeVar("Graded")
Forked = TypeVar("Forked")
Prompted = TypeVar("Prompted")
Stepped = TypeVar("Stepped")
Json = TypeVar("Json")

#: An element, its number, or a point (x, y).
Target = Element | int | tuple[float, float]
#: A file on this machine, or a name with its content. Without content it is one of the episode's downloads.
Upload = os.PathLike[str] | tuple[str, bytes | None]


class Guards(TypedDict, total=False):
    """What any action may carry."""

    observation_id: str
    settle_ms: int
    verify: Mapping[str, Any]
    compact: bool


def given(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def aim(target: Target | None) -> dict[str, Any]:
    if isinstance(target, tuple | list):
        return {"x": target[0], "y": target[1]}
    return given(element=target["id"] if isinstance(target, dict) else target)


def encode_file(file: Upload) -> dict[str, str]:
    name, content = file if isinstance(file, tuple) else (Path(file).name, Path(file).read_bytes())
    return given(name=name, content_base64=None if content is None else base64.b64encode(content).decode())


class SessionCalls(Generic[Acted, Seen, Graded, Forked, Prompted, Stepped, Json]):
    def __init__(self, transport: SyncTransport | AsyncTransport, answer: dict[str, Any]) -> None:
        self._transport = transport
        self.id: str = answer["id"]
        self.instruction: str = answer["instruction"]
        self.policy: str = answer["policy"]
        self.decline_reasons: list[str] = answer["decline_reasons"]
        self.tools: list[dict[str, Any]] = answer.get("tools", [])
        #: The latest full observation. It is empty in tools mode.
        self.observation = Observation(answer.get("observation", {}))

    def _send(self, method: str, path: str, body: Any = None, **options: Any) -> Any:
        return self._transport.send(Call(method, f"/sessions/{self.id}{path}", body, **options))

    def _acted(self, answer: dict[str, Any]) -> ActResult:
        result = ActResult(answer)
        self.observation = result.observation or self.observation
        return result

    def _seen(self, answer: dict[str, Any]) -> Observation:
        self.observation = Observation(answer)
        return self.observation

    def _shown(self, answer: dict[str, Any]) -> Shown:
        shown = Shown(answer)
        self.observation = shown.observation or self.observation
        return shown

    def _act(self, action: str, target: Target | None, guards: Guards, **fields: Any) -> Acted:
        return self.act({"action": action, **aim(target), **given(**fields), **guards})

    def find(self, role: str | None = None, name: str | None = None) -> Element:
        """The one control of the latest observation with this role and name."""
        return self.observation.find(role, name)

    def observe(self) -> Seen:
        return cast(Seen, self._send("GET", "/observation", read=self._seen))

    def act(self, action: Mapping[str, Any]) -> Acted:
        """Sends an action as the HTTP API spells it, such as one that a model wrote."""
        return cast(Acted, self._send("POST", "/act", dict(action), read=self._acted, keyed=True))

    def click(
        self,
        target: Target,
        *,
        button: Literal["left", "right", "middle"] | None = None,
        count: int | None = None,
        modifiers: Sequence[str] | None = None,
        hold_ms: int | None = None,
        **guards: Unpack[Guards],
    ) -> Acted:
        return self._act("click", target, guards, button=button, count=count, modifiers=modifiers, hold_ms=hold_ms)

    def type(
        self,
        target: Target | None,
        text: str,
        *,
        press_enter: bool = False,
        append: bool = False,
        **guards: Unpack[Guards],
    ) -> Acted:
        """Replaces a field's content, or adds to it. A target of None is the focus."""
        return self._act("type", target, guards, text=text, press_enter=press_enter, append=append)

    def select(self, target: Target, option: str, **guards: Unpack[Guards]) -> Acted:
        return self._act("select", target, guards, option=option)

    def key(self, key: str, **guards: Unpack[Guards]) -> Acted:
        return self._act("key", None, guards, key=key)

    def scroll(
        self,
        direction: Literal["up", "down", "left", "right"],
        amount: int | None = None,
        *,
        target: Target | None = None,
        **guards: Unpack[Guards],
    ) -> Acted:
        return self._act("scroll", target, guards, direction=direction, amount=amount)

    def hover(self, target: Target, **guards: Unpack[Guards]) -> Acted:
        return self._act("hover", target, guards)

    def drag(
        self,
        target: Target,
        to: Target,
        *,
        hold_ms: int | None = None,
        move_ms: int | None = None,
        dwell_ms: int | None = None,
        **guards: Unpack[Guards],
    ) -> Acted:
        return self._act("drag", target, guards, to=aim(to), hold_ms=hold_ms, move_ms=move_ms, dwell_ms=dwell_ms)

    def upload(self, target: Target, *files: Upload, **guards: Unpack[Guards]) -> Acted:
        return self._act("upload", target, guards, files=[encode_file(file) for file in files])

    def dialog(self, accept: bool, text: str | None = None, **guards: Unpack[Guards]) -> Acted:
        return self._act("dialog", None, guards, accept=accept, text=text)

    def back(self, **guards: Unpack[Guards]) -> Acted:
        return self._act("back", None, guards)

    def wait(self, ms: int, **guards: Unpack[Guards]) -> Acted:
        return self._act("wait", None, guards, ms=ms)

    def ask_user(self, message: str, **guards: Unpack[Guards]) -> Acted:
        """The reply is the result's `user_reply`."""
        return self._act("ask_user", None, guards, message=message)

    def call(self, tool: str, /, **arguments: Any) -> Json:
        """Calls one of the world's tools, and gives its result."""
        path = f"/tools/{quote(tool, safe='')}"
        return cast(Json, self._send("POST", path, arguments, read=lambda answer: answer["result"], keyed=True))

    def prompt(self, *, som_list: bool = False) -> Prompted:
        """What to show a model first: the same system prompt, task, tools and screen as in `sandworld bench`."""
        return cast(Prompted, self._send("GET", f"/prompt?som_list={json.dumps(som_list)}", read=Prompt))

    def step(self, name: str, arguments: Mapping[str, Any] | str | None = None, *, som_list: bool = False) -> Stepped:
        """Takes a model's call of one of the prompt's tools. A refused one raises nothing: it has a `code`."""
        call = given(name=name, arguments=arguments)
        return cast(
            Stepped, self._send("POST", f"/step?som_list={json.dumps(som_list)}", call, read=self._shown, keyed=True)
        )

    def submit(self, answer: str | float | Sequence[str] | None = None, *, decline: str | None = None) -> Graded:
        return cast(Graded, self._send("POST", "/submit", given(answer=answer, decline=decline), read=Verdict))

    def fork(self) -> Forked:
        """An independent copy of this session at this step."""
        return cast(
            Forked, self._send("POST", "/fork", read=lambda a: self.__class__(self._transport, a), creates=True)
        )

    def trace(self) -> Json:
        return cast(Json, self._send("GET", "/trace"))

    def close(self) -> Json:
        """Deletes the session, unless it is gone already."""
        return cast(Json, self._send("DELETE", "", done_if=("not_found",)))
