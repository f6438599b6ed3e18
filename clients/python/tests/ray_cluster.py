"""Tests on a real cluster of several nodes. `make test-ray` runs them where only loopback exists."""

import collections
import json
import socket
import threading
import time

import pytest
import ray
from ray.cluster_utils import Cluster

from sandworld import SandworldError
from sandworld.ray import BridgePool, bench

STORE = 100 << 20


@pytest.fixture(scope="module")
def cluster():
    assert [name for _, name in socket.if_nameindex() if name.startswith(("e", "w"))] == [], "use make test-ray"
    head = {"num_cpus": 0, "include_dashboard": False, "object_store_memory": STORE}
    nodes = Cluster(initialize_head=True, head_node_args=head)
    for _ in range(3):
        nodes.add_node(num_cpus=1, object_store_memory=STORE)
    ray.init(address=nodes.address)
    yield nodes
    ray.shutdown()
    nodes.shutdown()


@ray.remote
def rollout(pool, seed):
    with pool.start("mathsprint", "ms-01", seed, mode="gui-ax") as session:
        return len(session.observation.elements)


def test_sessions_are_placed_by_load(cluster):
    with BridgePool(2) as pool:
        sessions = [pool.start("mathsprint", "ms-01", mode="tools") for _ in range(6)]
        assert sorted(collections.Counter(s._transport.url for s in sessions).values()) == [3, 3]
        assert all(s._transport.token for s in sessions)
        assert ray.get([rollout.remote(pool, seed) for seed in range(3)]) == [4] * 3


def test_a_killed_node_loses_no_episode_and_repeats_none(cluster, tmp_path):
    flags = ["--agent", "reference", "--mode", "tools,gui-ax", "--envs", "mathsprint", "--seeds", "1-6"]
    recorded_at_kill = []

    def kill_a_node():
        while not (tmp_path / "results.jsonl").exists():
            time.sleep(0.05)
        cluster.remove_node(next(iter(cluster.worker_nodes)), allow_graceful=False)
        recorded_at_kill.append(len(list(tmp_path.glob("shards/*.json"))))

    threading.Thread(target=kill_a_node, daemon=True).start()
    lines = (bench(tmp_path, *flags, shards=9) / "results.jsonl").read_text().splitlines()
    assert recorded_at_kill[0] < 9
    results = [json.loads(line) for line in lines]
    assert len(results) == len({(r["task_id"], r["seed"], r["mode"]) for r in results}) == 36
    assert all(r["passed"] and r["run_id"] == results[0]["run_id"] for r in results)
    assert len(list(tmp_path.glob("traces/*.json"))) == 36

    (tmp_path / "shards/4.json").unlink()
    again = (bench(tmp_path, *flags) / "results.jsonl").read_text().splitlines()
    assert (len(again), len(set(again) - set(lines))) == (36, 4)
    with pytest.raises(ValueError, match="other settings"):
        bench(tmp_path, *flags, "--trials", "2")


def test_a_bad_flag_is_reported(cluster, tmp_path):
    with pytest.raises(SandworldError, match="is not an agent"):
        bench(tmp_path, "--agent", "nobody", shards=2)
