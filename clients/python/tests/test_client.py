import asyncio
import inspect
import json
import pickle
import re
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx
import pytest
import yaml

import sandworld
from sandworld import AsyncComputerUse, ComputerUse, SandworldError, ServerUnreachable, Session
from sandworld._clients import Settings
from sandworld._server import binary
from sandworld._session import Guards

ROOT = Path(__file__).parents[3]
SPEC = yaml.safe_load((ROOT / "openapi.yaml").read_text())


def right_choice(text):
    a, sign, b = re.search(r"(\d+) ([+−×]) (\d+)", text).groups()
    return str({"+": int(a) + int(b), "−": int(a) - int(b), "×": int(a) * int(b)}[sign])


def run_example(page, having):
    [code] = [
        code for code in re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL) if having in code
    ]
    exec(code, {})


def test_a_trainers_own_loop_runs(default_server, capsys):
    run_example("docs/python.md", "s.prompt()")
    assert capsys.readouterr().out == "stale_element False\n"


def test_the_readme_example_runs(default_server, capsys):
    run_example("README.md", "Search products")
    instruction, verdict = capsys.readouterr().out.splitlines()
    assert "milk" in instruction.lower()
    assert verdict.startswith("False ['")


def test_an_episode_is_won_from_observations(computer):
    with computer.start("mathsprint", "ms-01", seed=3, marks=True) as s:
        assert s.observation._repr_png_().startswith(b"\x89PNG")
        assert "<PNG>" in repr(s.observation)
        with s.fork() as idle:
            for _ in range(30):
                s.click(s.find("button", right_choice(s.observation.text)))
            assert not idle.submit()
        verdict = s.submit()
        assert (verdict.passed, verdict["score"], verdict.failed_checks) == (True, 1, [])
        assert len(json.loads(json.dumps(s.trace()))["calls"]) == 31


def test_every_action(computer, site):
    (site[0] / "next.html").write_text("Next page")
    (site[0] / "index.html").write_text(
        """<script>const say = (text) => log.append(text + ";")</script><p id=log style="position:fixed;top:200px"></p>
        <input aria-label=Name onkeyup="if (event.key == 'Enter') say(value)">
        <select aria-label=Size onchange="say(value)"><option>S<option>L</select>
        <button onmouseenter="say('over')" onclick="say(prompt('Who?'))">Ask</button>
        <input type=file aria-label=File multiple onchange="say([...files].map((f) => f.name + f.size))">
        <b draggable=true>Card</b> <b ondragover="return false" ondrop="say('dropped')">Tray</b>
        <a href=next.html style="position:fixed;top:300px">Next</a><div style="height:3000px"></div>"""
    )
    with computer.open(site[1], viewport=(900, 500), mode="gui-ax") as s:
        s.type(s.find(name="Name"), "Ad")
        s.type(None, "a", append=True)
        assert s.key("Enter", verify={"text": "Ada;"}, compact=True).verification.ok
        s.select(s.find(name="Size").id, "L")
        s.hover(s.find(name="Ask"))
        assert s.click(s.find(name="Ask")).observation.dialog == {"type": "prompt", "message": "Who?"}
        s.dialog(True, "Bo")
        s.upload(s.find(name="File"), site[0] / "next.html", ("b", b"12"))
        s.drag(s.find(name="Card"), s.find(name="Tray"))
        assert s.scroll("down", 70).observation.scroll["y"] == 70
        assert "Ada;L;over;Bo;next.html9,b2;dropped;" in s.wait(1).observation.text
        box = s.find("link").box
        assert s.click((box["x"] + 3, box["y"] + 3)).observation.text == "Next page"
        assert s.back().observation.find_all("link")


def test_errors_carry_their_code(computer):
    with computer.start("mathsprint", "ms-01", mode="gui-ax") as s:
        with pytest.raises(SandworldError) as raised:
            s.click(900)
        error = pickle.loads(pickle.dumps(raised.value))
        assert (error.code, error.status) == ("stale_element", 409)
        with pytest.raises(LookupError, match="4 controls"):
            s.find("button")
        s.close()


def test_without_a_server_the_error_says_how_to_start_one():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(ServerUnreachable, match="sandworld serve"):
            ComputerUse(f"127.0.0.1:{unused.getsockname()[1]}").envs()


def test_a_lost_answer_is_fetched_again_without_a_second_click(computer, monkeypatch):
    with computer.start("mathsprint", "ms-01", mode="gui-ax") as s:
        send, lost = computer._transport.http.handle_request, []

        def lose_first_answer(request):
            response = send(request)
            if not lost:
                lost.append(response.read())
                raise httpx.ReadError("connection reset")
            return response

        monkeypatch.setattr(computer._transport.http, "handle_request", lose_first_answer)
        assert "Round 2 " in s.click((100, 640)).observation.text
        assert lost
        assert len(s.trace()["calls"]) == 1


def test_async_sessions_run_together(default_server):
    async def play(client, seed):
        async with await client.start("mathsprint", "ms-01", seed, mode="tools") as s:
            assert (await s.ask_user("Ready?")).user_reply
            question = await s.call("get_question")
            while not question["finished"]:
                question = await s.call("answer", round=question["round"], value=int(right_choice(question["sum"])))
            return (await s.submit()).passed

    async def main():
        async with AsyncComputerUse() as client:
            assert (await client.tasks("mathsprint"))[0]["id"] == "ms-01"
            return await asyncio.gather(*(play(client, seed) for seed in range(4)))

    assert asyncio.run(main()) == [True] * 4


def test_a_launched_server_does_not_outlive_a_killed_python(tmp_path):
    script = f"import os, sandworld; print(sandworld.ComputerUse.launch('--data', {str(tmp_path)!r}).url, flush=True); os._exit(9)"
    url = subprocess.run([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True, check=False).stdout.strip()
    with pytest.raises(httpx.TransportError):
        for _ in range(100):
            httpx.get(url + "/healthz", trust_env=False)
            time.sleep(0.1)


def test_a_run_goes_to_the_arena_and_comes_back(computer, tmp_path):
    flags = f"bench --agent noop --mode gui-som --tasks ms-01 --seeds 1-2 --no-arena --bridge {computer.url}".split()
    subprocess.run([binary(), *flags, f"--token={computer.token}", "--out", tmp_path / "run"], check=True)
    with (tmp_path / "run/results.jsonl").open("a") as results:
        results.write('{"format_version":1,"run')
    run = computer.upload(tmp_path / "run")
    assert (run["episodes"], run["grading"]) == (2, "regraded")
    assert computer.runs() == [run]
    computer.export_run(run["id"], tmp_path / "copy")
    assert len(list((tmp_path / "copy").glob("screens/*.png"))) == 2
    computer.delete_run(run["id"])
    assert computer.runs() == []


def fields(schema):
    return set(SPEC["components"]["schemas"][schema]["properties"])


@pytest.mark.parametrize(
    "name", ["Element", "Observation", "Verification", "ActResult", "Check", "Verdict", "Prompt", "Shown"]
)
def test_answers_have_the_fields_of_the_spec(name):
    typed = {key for key, value in vars(getattr(sandworld, name)).items() if type(value).__name__ == "Field"}
    assert typed == fields(name)


def parameters(*methods):
    return {name for method in methods for name in inspect.signature(method).parameters} - {
        "self",
        "guards",
        "settings",
    }


def test_requests_have_the_fields_of_the_spec():
    actions = re.findall(r"`(\w+)`", SPEC["components"]["schemas"]["Action"]["properties"]["action"]["description"])
    sent = parameters(*(getattr(Session, action) for action in actions)) | set(Guards.__annotations__)
    assert sent - {"target"} == fields("Action") - {"action", "element", "x", "y"}
    assert parameters(ComputerUse.start, ComputerUse.open) | set(Settings.__annotations__) == fields("SessionRequest")
    assert parameters(Session.submit) == fields("Submission")


def test_every_route_has_a_method():
    methods = {
        "listEnvs": ComputerUse.envs,
        "listTasks": ComputerUse.tasks,
        "createSession": ComputerUse.start,
        "deleteSession": Session.close,
        "observe": Session.observe,
        "act": Session.act,
        "callTool": Session.call,
        "submit": Session.submit,
        "fork": Session.fork,
        "getTrace": Session.trace,
        "getPrompt": Session.prompt,
        "step": Session.step,
        "listRuns": ComputerUse.runs,
        "uploadRun": ComputerUse.upload,
        "exportRun": ComputerUse.export_run,
        "deleteRun": ComputerUse.delete_run,
    }
    operations = [operation for path in SPEC["paths"].values() for operation in path.values()]
    assert {o["operationId"] for o in operations if "site" not in o.get("tags", [])} - {"health"} == set(methods)
