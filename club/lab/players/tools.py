"""The programs of other languages."""

import shutil
import subprocess
from pathlib import Path

from ..errors import Fault, LabError

COMPILE_SECONDS = 120


def tool(name: str, bot: Path) -> str:
    """Where Java's or Node's program really is, as a sandbox shows it only there."""
    if path := shutil.which(name):
        return str(Path(path).resolve())
    raise LabError(f"{bot.name} needs the program {name}, which is not installed.")


def run_compiler(command: list[str], cwd: Path | None = None) -> subprocess.CompletedProcess[bytes]:
    try:
        return subprocess.run(command, cwd=cwd, capture_output=True, timeout=COMPILE_SECONDS)
    except subprocess.TimeoutExpired:
        raise Fault("start", f"did not compile in {COMPILE_SECONDS} s") from None
