import json

import inspect_ai
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from test_client import right_choice

from sandworld.inspect import bridge


def turn(name, **arguments):
    output = ModelOutput.for_tool_call("mockllm/model", name, arguments)
    output.usage = ModelUsage(input_tokens=1, output_tokens=1, total_tokens=2)  # else it fetches a tokenizer
    return output


def sprinter(messages, tools, *_):
    assert {"answer", "finish"} <= {tool.name for tool in tools}
    if messages[-1].role == "user":
        return turn("get_question")
    question = json.loads(messages[-1].text)
    if question["finished"]:
        return turn("finish")
    return turn("answer", round=question["round"], value=int(right_choice(question["sum"])))


def evaluate(tmp_path, outputs, **arguments):
    bridge.cache_clear()
    model = get_model("mockllm/model", custom_outputs=outputs)
    arguments |= {"world": "mathsprint", "tasks": "ms-01"}
    [log] = inspect_ai.eval("sandworld/episodes", model, task_args=arguments, log_dir=str(tmp_path), display="none")
    assert log.status == "success", log.error
    return log


def test_a_model_that_solves_the_task_is_correct(default_server, computer, tmp_path):
    log = evaluate(tmp_path, sprinter, mode="tools", seeds=[1, 2])
    assert log.results.scores[0].metrics["accuracy"].value == 1
    assert computer.token not in log.model_dump_json()


def test_one_that_runs_out_of_steps_is_graded_as_it_stands(default_server, tmp_path):
    [sample] = evaluate(tmp_path, lambda *_: turn("look"), mode="gui-som", seeds=1, max_steps=2).samples
    assert sample.scores["verifier"].value == "I"
    assert "round_01" in sample.scores["verifier"].explanation
    assert sample.messages[1].content[1].type == "image"
