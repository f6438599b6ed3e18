"""The server's answers. Each is the JSON object itself, with its fields as typed attributes too."""

from __future__ import annotations

import base64
from typing import Any, Generic, TypeVar, cast

T = TypeVar("T")


class Field(Generic[T]):
    """An attribute that reads the key of its name, or None when the answer lacks that."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, answer: dict[str, Any] | None, owner: type) -> T:
        return cast(T, self if answer is None else answer.get(self.name))


def typed(answer: dict[str, Any], **kinds: type) -> dict[str, Any]:
    return answer | {key: kind(answer[key]) for key, kind in kinds.items() if key in answer}


class Element(dict[str, Any]):
    """A control on screen."""

    id = Field[int]()
    role = Field[str]()
    name = Field[str]()
    box = Field[dict[str, int]]()
    value = Field[str | None]()
    checked = Field[bool | None]()
    disabled = Field[bool | None]()
    expanded = Field[bool | None]()
    selected = Field[bool | None]()
    focused = Field[bool | None]()
    options = Field[list[str] | None]()


class Observation(dict[str, Any]):
    """The screen at one moment. In a notebook it shows as its screenshot."""

    id = Field[str]()
    title = Field[str]()
    viewport = Field[dict[str, int]]()
    elements = Field[list[Element]]()
    text = Field[str | None]()
    outline = Field[str | None]()
    screenshot = Field[str | None]()
    marked_screenshot = Field[str | None]()
    scroll = Field[dict[str, int]]()
    settled = Field[bool]()
    dialog = Field[dict[str, str] | None]()
    downloads = Field[list[dict[str, Any]] | None]()

    def __init__(self, answer: dict[str, Any]) -> None:
        super().__init__(answer)
        if "elements" in self:
            self["elements"] = [Element(element) for element in self["elements"]]

    @property
    def png(self) -> bytes | None:
        """The marked screenshot if there is one, else the plain one."""
        encoded = self.marked_screenshot or self.screenshot
        return base64.b64decode(encoded) if encoded else None

    def find_all(self, role: str | None = None, name: str | None = None) -> list[Element]:
        """The controls with this role and exactly this name. Either may be left out."""
        return [e for e in self.elements or [] if role in (None, e.role) and name in (None, e.name)]

    def find(self, role: str | None = None, name: str | None = None) -> Element:
        """The one control with this role and name. Raises LookupError if there is none, or several."""
        found = self.find_all(role, name)
        if len(found) != 1:
            listed = ", ".join(f"{e.role} {e.name!r}" for e in found or self.elements or [])
            raise LookupError(f"{len(found)} controls have role={role!r} and name={name!r}, among: {listed}")
        return found[0]

    def _repr_png_(self) -> bytes | None:
        return self.png

    def __repr__(self) -> str:
        return repr({key: "<PNG>" if key.endswith("screenshot") else value for key, value in self.items()})


class Verification(dict[str, Any]):
    ok = Field[bool]()
    before = Field[str | None]()
    after = Field[str | None]()


class ActResult(dict[str, Any]):
    """What came of an action."""

    observation = Field[Observation | None]()
    observation_id = Field[str | None]()
    user_reply = Field[str | None]()
    verification = Field[Verification | None]()

    def __init__(self, answer: dict[str, Any]) -> None:
        super().__init__(typed(answer, observation=Observation, verification=Verification))

    def _repr_png_(self) -> bytes | None:
        return self.observation.png if self.observation else None


class Check(dict[str, Any]):
    id = Field[str]()
    passed = Field[bool]()
    detail = Field[str]()


class Verdict(dict[str, Any]):
    """The grade of an episode."""

    passed = Field[bool]()
    score = Field[float]()
    failed_checks = Field[list[str]]()
    checks = Field[list[Check]]()
    task_version = Field[str | None]()

    def __init__(self, answer: dict[str, Any]) -> None:
        super().__init__(answer, checks=[Check(check) for check in answer["checks"]])

    def __bool__(self) -> bool:
        return self.passed  # as a dict it would always be true


class Shown(dict[str, Any]):
    """What to show a model after its call: `text` and `png`. The rest is for the loop around it."""

    text = Field[str]()
    image = Field[str | None]()
    code = Field[str | None]()
    steps = Field[int]()
    observation = Field[Observation | None]()
    verdict = Field[Verdict | None]()

    def __init__(self, answer: dict[str, Any]) -> None:
        super().__init__(typed(answer, observation=Observation, verdict=Verdict))

    @property
    def png(self) -> bytes | None:
        return base64.b64decode(self.image) if self.image else None

    def _repr_png_(self) -> bytes | None:
        return self.png


class Prompt(dict[str, Any]):
    """The opening of a conversation with a model."""

    system = Field[str]()
    task = Field[str]()
    tools = Field[list[dict[str, Any]]]()
    screen = Field[Shown | None]()

    def __init__(self, answer: dict[str, Any]) -> None:
        super().__init__(typed(answer, screen=Shown))
