import json

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from test_client import right_choice, run_example

import sandworld.gym  # noqa: F401

pytestmark = pytest.mark.usefixtures("default_server")


@pytest.mark.parametrize("mode", ["gui-som", "tools"])
def test_it_passes_the_checker(mode):
    with gymnasium.make("sandworld/Task-v0", world="mathsprint", mode=mode) as env:
        check_env(env.unwrapped, skip_render_check=True)


def click_right_choice(text):
    number = text.partition(f" button: {right_choice(text)}]")[0].rpartition("[")[2]
    return json.dumps({"name": "click", "arguments": {"element": int(number)}})


@pytest.mark.parametrize("vector", ["sync", "async"])
def test_a_vector_earns_its_rewards(vector):
    envs = gymnasium.make_vec("sandworld/Task-v0", 2, vector, world="mathsprint", tasks="ms-01", max_steps=31)
    seen, info = envs.reset(seed=5)
    assert list(info["seed"]) == [5, 6]
    for _ in range(30):
        seen, rewards, *_ = envs.step((click_right_choice(seen["text"][0].replace(" (focused)", "")), "nonsense"))
        assert list(rewards) == [0, 0]
    assert "there is no tool" in seen["text"][1]
    _, rewards, terminated, truncated, _ = envs.step(('{"name": "finish"}', "nonsense"))
    assert (list(rewards), list(terminated), list(truncated)) == ([1, 0], [True, False], [False, True])
    envs.close()


def test_the_example_runs(capsys):
    run_example("docs/python.md", "import gymnasium")
    assert capsys.readouterr().out == "(844, 390, 3) 0.0 True\n"
