"""Runs Schemathesis against a private server: once with ids that it makes up, and once in a live session."""

import subprocess
import sys
import tempfile
from pathlib import Path

from sandworld import ComputerUse

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


def fuzz(computer: ComputerUse, folder: str, config: str, *flags: str) -> None:
    Path(folder, "schemathesis.toml").write_text(config)
    command = [str(Path(sys.executable).with_name("schemathesis")), "run", computer.url + "/openapi.yaml", *flags]
    options = ["--checks", CHECKS, "--seed", "1", "--header", f"Authorization: Bearer {computer.token}"]
    subprocess.run([*command, *options], cwd=folder, check=True)


with tempfile.TemporaryDirectory() as scratch, ComputerUse.launch("--data", scratch) as server:
    fuzz(server, scratch, "", "--max-examples", "50")
    session = server.start("quickbasket", "qb-01", mode="hybrid")
    live = f'[parameters]\n"path.id" = "{session.id}"\n"path.name" = "search_products"\n'
    routes = "^/sessions/.*/(act|step|tools|prompt|observation|trace)"
    fuzz(server, scratch, live, "--include-path-regex", routes, "--max-examples", "300", "--request-timeout", "90")
