"""Sandworld's tasks for Inspect: `inspect eval sandworld/episodes -T world=ledgerline -T mode=gui-som`."""

from __future__ import annotations

import functools
import os
from collections.abc import Sequence
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import (
    ChatMessageSystem,
    ChatMessageTool,
    ChatMessageUser,
    Content,
    ContentImage,
    ContentText,
    get_model,
)
from inspect_ai.scorer import CORRECT, INCORRECT, Score, Scorer, Target, accuracy, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import ToolInfo
from inspect_ai.util import LimitExceededError

from . import AsyncComputerUse, AsyncSession, ComputerUse, Shown
from ._clients import Mode

MOST_IDLE_TURNS = 3
NUDGE = "You called no tool. Go on with the request, or call finish."


@functools.cache
def bridge() -> ComputerUse:
    """The server at SANDWORLD_URL, else a private one. Its token is no argument, since Inspect logs those."""
    return ComputerUse() if os.environ.get("SANDWORLD_URL") else ComputerUse.launch()


def content(shown: Shown, before: str = "") -> list[Content]:
    parts: list[Content] = [ContentText(text=f"{before}\n\n{shown.text}".strip())]
    if shown.image:
        parts.append(ContentImage(image=f"data:image/png;base64,{shown.image}"))
    return parts


async def converse(state: TaskState, session: AsyncSession, max_steps: int) -> None:
    prompt = await session.prompt()
    tools = [ToolInfo(name=t["name"], description=t["description"], parameters=t["input_schema"]) for t in prompt.tools]
    first = content(prompt.screen or Shown({"text": ""}), prompt.task)
    state.messages = [ChatMessageSystem(content=prompt.system), ChatMessageUser(content=first)]
    steps = idle = 0
    while idle < MOST_IDLE_TURNS:
        state.output = await get_model().generate(state.messages, tools=tools)
        if state.output.stop_reason in ("model_length", "content_filter"):
            return
        state.messages.append(state.output.message)
        calls = state.output.message.tool_calls or []
        idle = 0 if calls else idle + 1
        if not calls:
            state.messages.append(ChatMessageUser(content=NUDGE))
        for call in calls:
            steps += 1
            if steps > max_steps + (call.function == "finish"):
                return
            if call.parse_error:
                shown = Shown({"text": f"Error: {call.parse_error}"})
            else:
                shown = await session.step(call.function[:200], call.arguments)
            state.messages.append(ChatMessageTool(content=content(shown), tool_call_id=call.id, function=call.function))
            if shown.verdict is not None:
                return


@solver
def play(mode: Mode, max_steps: int) -> Solver:
    """Shows the model what `sandworld bench` would, and leaves the verdict in the sample's store."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        episode = state.metadata
        async with (
            AsyncComputerUse(bridge().url, token=bridge().token) as computer,
            await computer.start(episode["world"], episode["task_id"], episode["seed"], mode=mode) as session,
        ):
            try:
                await converse(state, session, max_steps)
            except LimitExceededError:  # an episode that was cut short is graded as it stands
                state.store.set("verdict", dict(await session.submit()))
                raise
            state.store.set("verdict", dict(await session.submit()))
        return state

    return solve


# Seeds of one template are not independent.
@scorer(metrics=[accuracy(), stderr(cluster="task_id")])
def verifier() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        verdict: dict[str, Any] = state.store.get("verdict") or {"passed": False, "checks": []}
        failures = [f"{check['id']}: {check['detail']}" for check in verdict["checks"] if not check["passed"]]
        value = CORRECT if verdict["passed"] else INCORRECT
        return Score(value=value, explanation="\n".join(failures), metadata=verdict)

    return score


@task
def episodes(
    world: str = "quickbasket",
    tasks: Sequence[str] | str = (),
    seeds: Sequence[int] | int = (1, 2, 3),
    mode: Mode = "gui-ax",
    max_steps: int = 100,
) -> Task:
    """Each of a world's tasks, or the named ones, on each seed."""
    titles = {listed["id"]: listed["title"] for listed in bridge().tasks(world)}
    chosen = [tasks] if isinstance(tasks, str) else list(tasks or titles)
    if unknown := set(chosen) - set(titles):
        raise ValueError(f"{world} has no task {sorted(unknown)}; choose from {list(titles)}")
    samples = [
        Sample(titles[name], id=f"{name}/{seed}", metadata={"world": world, "task_id": name, "seed": int(seed)})
        for name in chosen
        for seed in ([seeds] if isinstance(seeds, int) else seeds)
    ]
    return Task(dataset=samples, solver=play(mode, max_steps), scorer=verifier())
