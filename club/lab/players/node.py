"""Checking a bot for Node before it plays."""

import re
import subprocess
from pathlib import Path

from ..errors import Fault
from .java import COMPILE_SECONDS, tool

COMPLAINT = re.compile(r":(\d+)$.*^SyntaxError: ([^\n]*)", re.MULTILINE | re.DOTALL)


def check_syntax(bot: Path) -> None:
    """Nothing of the bot's runs. Any other trouble shows when it does."""
    command = [tool("node", bot), "--check", str(bot)]
    try:
        done = subprocess.run(command, capture_output=True, timeout=COMPILE_SECONDS)
    except subprocess.TimeoutExpired:
        raise Fault("start", f"did not compile in {COMPILE_SECONDS} s") from None
    if found := COMPLAINT.search(done.stderr.decode(errors="replace")):
        raise Fault(
            "start", f"has a syntax error in line {found[1]} of {bot.name}: {found[2][:200]}"
        )
