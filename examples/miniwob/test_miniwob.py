import gymnasium
import httpx
import miniwob  # noqa: F401  (registers its tasks)
import pytest
from agent import hosted, look, solve
from solvers import SOLVERS, answer, each, quoted, read, submit

from sandworld import ComputerUse, SandworldError


@pytest.fixture(scope="module")
def computer():
    with hosted() as url, ComputerUse.launch("--site", url) as client:
        yield client


@pytest.fixture
def start(computer):
    return lambda task, seed=1: computer.start("miniwob", task, seed, mode="gui-ax")


def test_lists_every_registered_task(computer):
    listed = [task["id"] for env in computer.envs() for task in computer.tasks(env["id"])]
    assert sorted(listed) == sorted(spec.name for spec in gymnasium.registry.values() if spec.namespace == "miniwob")


@pytest.mark.parametrize("task", sorted(SOLVERS))
def test_script_earns_the_full_reward(computer, task):
    assert solve(computer, "miniwob", task, 1) is None


def test_flight_page_opens(computer):
    assert look(computer, "flightwob", "flight.Alaska", 1) is None


def test_seed_decides_the_problem(start):
    with start("enter-text") as first, start("enter-text") as again, start("enter-text", 2) as other:
        assert quoted(first) == quoted(again) != quoted(other)


def test_doing_nothing_scores_zero(start):
    with start("enter-text") as s:
        verdict = s.submit()
    assert (verdict.passed, verdict.score, verdict.failed_checks) == (False, 0, ["reward"])


def test_wrong_answer_scores_zero_and_leaves_no_second_try(start):
    with start("enter-text") as s:
        answer(s, quoted(s)[0] + "x")
        assert (s.observation.text, s.observation.elements) == ("The task has ended. Submit now.", [])
        verdict = s.submit()
    assert (verdict.passed, verdict.score, verdict.checks[0].detail) == (False, 0, "the raw reward was -1")


def test_partial_reward_scores_but_does_not_pass(start):
    with start("click-checkboxes-large") as s:
        boxes = len(each(s, "checkbox"))
        for name in read(s, "Select (.*) and click")[0].split(", ")[1:]:
            s.click(s.find("checkbox", name))
        submit(s)
        verdict = s.submit()
    assert (verdict.passed, verdict.score) == (False, pytest.approx((boxes - 2) / boxes))


def test_reward_counts_when_nobody_waited_for_it(start):
    with start("click-test") as s:
        s.click(s.find("button"), settle_ms=0)
        assert s.submit().passed


def test_has_no_time_limit(start):
    with start("click-test") as s:
        s.wait(10_500)  # the page's own limit is 10 s
        s.click(s.find("button"))
        assert s.submit().passed


def test_unknown_task_is_named(start):
    with pytest.raises(SandworldError, match=r"not_found: .*'no-such-task'"):
        start("no-such-task")


def test_first_ending_counts():
    with hosted() as url, httpx.Client(base_url=url) as site:
        episode = site.post("/episodes", json={"env": "miniwob", "task_id": "click-test"}).json()
        for reward in (-1, 1):
            site.post(f"/episodes/{episode['id']}/reward", json={"reward": reward}).raise_for_status()
        assert site.get(episode["play_url"]).text == "The task has ended. Submit now."
        assert site.post(f"/episodes/{episode['id']}/submit").json()["score"] == 0
