"""Sandworld's tasks as a Gymnasium environment. Importing this registers it as "sandworld/Task-v0"."""

from __future__ import annotations

import contextlib
import io
import json
import multiprocessing
from collections.abc import Mapping, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import utils
from PIL import Image

from . import ComputerUse, Session, Shown
from ._clients import Mode

#: The most bytes of a text that a vector of processes can pass.
LONGEST_TEXT = 1 << 20


class Unicode(spaces.Space[str]):
    """Any text. Gymnasium's Text needs a list of its characters."""

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        return "".join(map(chr, self.np_random.integers(ord("a"), ord("z"), 8)))

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Unicode)


class SharedTexts:
    """The texts that worker processes have written. A vector reads shared memory once, so this looks anew each time."""

    def __init__(self, buffers: list[Any]) -> None:
        self.buffers = buffers

    def __len__(self) -> int:
        return len(self.buffers)

    def __getitem__(self, index: int) -> str:
        return str(self.buffers[index].value, "utf-8")

    def __deepcopy__(self, memo: object) -> tuple[str, ...]:
        return tuple(self[i] for i in range(len(self)))


@utils.create_shared_memory.register(Unicode)
def _create(space: Unicode, n: int = 1, ctx: Any = multiprocessing) -> list[Any]:
    return [ctx.Array("c", LONGEST_TEXT) for _ in range(n)]


@utils.read_from_shared_memory.register(Unicode)
def _read(space: Unicode, shared_memory: list[Any], n: int = 1) -> SharedTexts:
    return SharedTexts(shared_memory)


@utils.write_to_shared_memory.register(Unicode)
def _write(space: Unicode, index: int, value: str, shared_memory: list[Any]) -> None:
    shared_memory[index].value = value.replace("\0", "\ufffd").encode()


class SandworldEnv(gymnasium.Env[dict[str, Any], str | Mapping[str, Any]]):
    """Episodes of one world.

    An action is a call of one of `info["tools"]`: `{"name": ..., "arguments": ...}`, or that as JSON.
    The reward is 1 on the last step of an episode that passes, and 0 on all others.
    """

    def __init__(
        self,
        world: str = "quickbasket",
        tasks: Sequence[str] | str = (),
        mode: Mode = "gui-ax",
        max_steps: int = 100,
        look: str | None = None,
        url: str | None = None,
        token: str | None = None,
        render_mode: None = None,
    ) -> None:
        self.computer = ComputerUse(url, token=token)
        self.world, self.mode, self.max_steps, self.look = world, mode, max_steps, look
        known = [task["id"] for task in self.computer.tasks(world)]
        self.tasks = [tasks] if isinstance(tasks, str) else list(tasks or known)
        self.session: Session | None = None
        parts: dict[str, spaces.Space[Any]] = {"instruction": Unicode(), "text": Unicode()}
        if mode not in ("gui-ax", "tools"):
            size = next(env["viewport"] for env in self.computer.envs() if env["id"] == world)
            parts["screenshot"] = spaces.Box(0, 255, (size["height"], size["width"], 3), np.uint8)
        self.observation_space, self.action_space = spaces.Dict(parts), Unicode()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        """Starts one of the tasks, or `options["task_id"]`. The seed is the episode's."""
        super().reset(seed=seed)
        task = (options or {}).get("task_id") or str(self.np_random.choice(self.tasks))
        seed = int(self.np_random.integers(2**31)) if seed is None else seed
        self._end_session()
        self.session = self.computer.start(self.world, task, seed, mode=self.mode, look=self.look, idle_ttl_s=86400)
        prompt = self.session.prompt()
        self._steps, self._png, self._instruction = 0, b"", prompt.task
        info = {"task_id": task, "seed": seed, "system": prompt.system, "tools": prompt.tools}
        return self._observe(prompt.screen or Shown({"text": ""})), info

    def step(self, action: str | Mapping[str, Any]) -> tuple[dict[str, Any], float, bool, bool, dict[str, Any]]:
        if not self.session:
            raise gymnasium.error.ResetNeeded("call reset to start an episode")
        call: Any = action
        if isinstance(action, str):
            with contextlib.suppress(ValueError):
                call = json.loads(action)
        if not isinstance(call, Mapping):
            call = {}  # the bridge answers with the tools that there are
        shown = self.session.step(str(call.get("name", ""))[:200], call.get("arguments"))
        self._steps += 1
        verdict, info = shown.verdict, {"code": shown.code or ""}
        truncated = verdict is None and self._steps >= self.max_steps
        if truncated:
            verdict = self.session.submit()
        if verdict is None:
            return self._observe(shown), 0.0, False, False, info
        self._end_session()
        graded = {"score": float(verdict.score), "failed_checks": verdict.failed_checks}
        return self._observe(shown), float(verdict.passed), not truncated, truncated, info | graded

    def _observe(self, shown: Shown) -> dict[str, Any]:
        observation: dict[str, Any] = {"instruction": self._instruction, "text": shown.text}
        self._png = shown.png or self._png  # a refusal leaves the screen as it was
        if self._png:
            observation["screenshot"] = np.array(Image.open(io.BytesIO(self._png)).convert("RGB"))
        return observation

    def _end_session(self) -> None:
        session, self.session = self.session, None
        if session:
            session.close()

    def close(self) -> None:
        self._end_session()
        self.computer.close()


gymnasium.register("sandworld/Task-v0", entry_point="sandworld.gym:SandworldEnv")
