"""Moves the folders that `sandworld bench` writes."""

import io
import json
import zipfile
from pathlib import Path

RESULTS = "results.jsonl"


def pack(folder: Path) -> bytes:
    lines, newline, last = (folder / RESULTS).read_bytes().rpartition(b"\n")
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
        archive.writestr(RESULTS, lines + newline + (b"" if is_torn(last) else last))
        for path in (*folder.glob("traces/*.json"), *folder.glob("screens/*.png")):
            archive.write(path, path.relative_to(folder))
    return zipped.getvalue()


def is_torn(line: bytes) -> bool:
    """Whether a run that was killed, or is going on, has written only a part of this line."""
    try:
        json.loads(line)
    except ValueError:
        return line.startswith(b"{")
    return False


def unpack(zipped: bytes, folder: Path, leave_out: str = "") -> None:
    with zipfile.ZipFile(io.BytesIO(zipped)) as archive:
        archive.extractall(folder, [name for name in archive.namelist() if name != leave_out])
