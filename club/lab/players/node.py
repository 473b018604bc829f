"""Checking a bot for Node before it plays."""

import re
from pathlib import Path

from ..errors import Fault
from .tools import run_compiler, tool

COMPLAINT = re.compile(r":(\d+)$.*^SyntaxError: ([^\n]*)", re.MULTILINE | re.DOTALL)


def check_syntax(bot: Path) -> None:
    """Nothing of the bot's runs. Any other trouble shows when it does."""
    done = run_compiler([tool("node", bot), "--check", str(bot)])
    if found := COMPLAINT.search(done.stderr.decode(errors="replace")):
        raise Fault(
            "start", f"has a syntax error in line {found[1]} of {bot.name}: {found[2][:200]}"
        )
