"""Plays through the official MCP client."""

import asyncio
import re

import pytest
from mcp import Client, StdioServerParameters
from test_client import right_choice

from sandworld._server import binary


async def win(client, shown, **session):
    for _ in range(30):
        text = shown.content[0].text.rpartition("Screen: ")[2]
        number = re.search(rf"\[(\d+) button: {right_choice(text)}\b", text)[1]
        shown = await client.call_tool("click", {"element": int(number), **session})
    assert "Passed: true" in (await client.call_tool("finish", session)).content[0].text
    assert (await client.call_tool("finish", session)).is_error


def test_the_lobby_over_stdio():
    async def play():
        async with Client(StdioServerParameters(command=binary(), args=["mcp"])) as client:
            names = {tool.name for tool in (await client.list_tools()).tools}
            assert {"list_tasks", "start_task", "click", "finish"} <= names
            assert not [name for name in names if "fork" in name or "trace" in name]
            assert "ms-01" in (await client.call_tool("list_tasks", {})).content[0].text
            shown = await client.call_tool("start_task", {"env": "mathsprint", "task_id": "ms-01", "seed": 2})
            await win(client, shown, session=re.match(r"session: (\w+)", shown.content[0].text)[1])

    asyncio.run(play())


@pytest.mark.parametrize(
    ("mode", "kinds", "has", "lacks"),
    [
        ("gui-ax", ["text"], "click", "answer"),
        ("gui-som", ["text", "image"], "click", "answer"),
        ("gui-screenshot", ["text", "image"], "click", "answer"),
        ("hybrid", ["text", "image"], "answer", "start_task"),
        ("tools", ["text"], "answer", "click"),
    ],
)
def test_a_session_over_http_needs_only_its_id(computer, mode, kinds, has, lacks):
    async def play(session):
        async with Client(f"{computer.url}/mcp?session={session.id}") as client:
            names = {tool.name for tool in (await client.list_tools()).tools}
            assert has in names
            assert lacks not in names
            shown = await client.call_tool("get_task", {})
            assert [part.type for part in shown.content] == kinds
            assert ("button" in shown.content[0].text.rpartition("Screen: ")[2]) == (mode in ("gui-ax", "hybrid"))
            if mode == "gui-ax":
                await win(client, shown)

    with computer.start("mathsprint", "ms-01", mode=mode) as session:
        asyncio.run(play(session))
