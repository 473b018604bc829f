"""Compiling and running a bot in Java."""

import re
from pathlib import Path

from ..errors import Fault
from .tools import run_compiler, tool

PUBLIC_CLASS = re.compile(r"^\s*public\s+(?:final\s+)?class\s+(\w+)", re.MULTILINE)
ANY_CLASS = re.compile(r"^(?:final\s+)?class\s+(\w+)", re.MULTILINE)
PACKAGE = re.compile(r"^\s*package\s+([\w.]+)\s*;", re.MULTILINE)
MAIN = re.compile(r"\bstatic\s+(?:public\s+)?void\s+main\s*\(")
# One thread, and a quick start.
LEAN = ("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData")


def command(bot: Path, classes: str, megabytes: int) -> list[str]:
    java = [tool("java", bot), *LEAN, f"-Xmx{megabytes * 3 // 4}m"]
    if bot.suffix == ".jar":
        return [*java, "-jar", f"./{bot.name}"]
    return [*java, "-cp", classes, ".".join(_main_class(bot))]


def compile_into(classes: Path, bot: Path) -> None:
    """With the classes beside it that it uses. Nothing of the bot's runs."""
    *package, name = _main_class(bot)
    classes.mkdir(exist_ok=True)
    # Java wants a file named for its class, and a course wants it named for its author.
    source = classes / f"{name}.java"
    source.write_text(_source(bot), encoding="utf-8")
    is_in_package = package and list(bot.parent.parts[-len(package) :]) == package
    root = bot.parents[len(package) if is_in_package else 0]
    javac = [tool("javac", bot), *(f"-J{flag}" for flag in LEAN), "-proc:none", "-nowarn"]
    javac += ["-encoding", "UTF-8", "-d", str(classes), "-cp", str(classes), "-sourcepath", "."]
    try:
        done = run_compiler([*javac, str(source)], root)
    finally:
        source.unlink()
    if done.returncode:
        errors = done.stderr.decode(errors="replace").replace(str(source), bot.name)
        first = errors.partition("\n")[0][:200]
        raise Fault("start", f"does not compile: {first}", errors[:4000])
    # A course may hand out a class with `main`, for students to extend.
    if not re.search(r"\b(main|extends)\b", _source(bot)):
        raise Fault("start", "has no main method")


def _source(bot: Path) -> str:
    return bot.read_text(encoding="utf-8-sig", errors="replace")


def _main_class(bot: Path) -> list[str]:
    """Its package's names, and then its own."""
    source = _source(bot)
    main, package = MAIN.search(source), PACKAGE.search(source)
    before = source[: main.start()] if main else source
    names = PUBLIC_CLASS.findall(before)[:1] or ANY_CLASS.findall(before)[-1:] or ["Bot"]
    return [*(package[1].split(".") if package else ()), *names]
