"""Builds the Go server into the wheel, so that one install gives both the package and the command."""

import os
import shutil
import subprocess
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ServerHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.folder = tempfile.TemporaryDirectory()
        if version == "editable" or os.environ.get("SANDWORLD_CLIENT_ONLY"):
            return
        repository = Path(self.root).resolve().parents[1]
        if not shutil.which("go") or not (repository / "go.mod").exists():
            raise RuntimeError(
                "Building the server needs Go (https://go.dev/dl) and the whole repository. "
                "For the client alone, set SANDWORLD_CLIENT_ONLY=1."
            )
        binary = Path(self.folder.name, "sandworld" + (sysconfig.get_config_var("EXE") or ""))
        command = ["go", "build", "-ldflags=-s -w", "-o", str(binary), "./cmd/sandworld"]
        subprocess.run(command, cwd=repository, check=True)
        build_data["shared_scripts"] = {str(binary): binary.name}
        build_data["pure_python"] = False
        build_data["tag"] = "py3-none-" + sysconfig.get_platform().replace("-", "_").replace(".", "_")

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.folder.cleanup()
