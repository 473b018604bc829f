"""What the README's commands would install on other machines, by pip's own choice."""

import re
import subprocess
import sys
import zipfile
from email import message_from_bytes
from typing import NamedTuple

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename

from tests.support.callers import next_message
from tests.support.server import ROOT, Server

pytestmark = [pytest.mark.slow, pytest.mark.own_database]

CONSTRAINTS = ROOT / "constraints.txt"
PINS = {
    canonicalize_name(pin.name): pin
    for pin in map(Requirement, re.findall(r"^\w.*", CONSTRAINTS.read_text(), re.MULTILINE))
}
# One version for a pin, and the oldest and the newest for a range.
ENDS = {
    name: [
        each.version for op in (">=", "==", "<=") for each in pin.specifier if each.operator == op
    ]
    for name, pin in PINS.items()
}
SYS_PLATFORMS = {"Darwin": "darwin", "Linux": "linux", "Windows": "win32"}


class Machine(NamedTuple):
    system: str
    processor: str
    tags: list[str]
    # As docs/running.md lists them.
    without_wheels: tuple[str, ...] = ()


def linux(processor, glibc, without_wheels=()):
    tags = [f"manylinux_2_{minor}_{processor}" for minor in range(17, glibc + 1)]
    return Machine("Linux", processor, [*tags, f"manylinux2014_{processor}"], without_wheels)


MACHINES = {
    "macOS 14": Machine("Darwin", "arm64", ["macosx_14_0_arm64"]),
    "Intel Mac": Machine("Darwin", "x86_64", ["macosx_11_0_x86_64"]),
    "Windows": Machine("Windows", "AMD64", ["win_amd64"]),
    "Linux": linux("x86_64", 28),
    "64-bit ARM": linux("aarch64", 28),
    "32-bit ARM": linux(
        "armv7l",
        31,
        ("argon2-cffi-bindings", "cffi", "psutil", "pyyaml", "zope-interface", "zstandard"),
    ),
}
# Each takes seconds, so the Pythons are shared out.
TRIED = [
    ("macOS 14", "3.11"),
    ("macOS 14", "3.14"),
    ("Intel Mac", "3.12"),
    ("Windows", "3.11"),
    ("Windows", "3.14"),
    ("Linux", "3.14"),
    ("64-bit ARM", "3.13"),
    ("32-bit ARM", "3.11"),
]


def download(folder, machine, python, *arguments):
    platforms = [f"--platform={tag}" for tag in machine.tags]
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--constraint", CONSTRAINTS]
    subprocess.run(
        [*pip, *platforms, "--python-version", python, "--dest", folder, *arguments], check=True
    )
    return list(folder.iterdir())


def write_stand_in(folder, name):
    """pip resolves for another machine only among wheels. This is for one that is built there."""
    (version,) = ENDS[name]
    stem = f"{name.replace('-', '_')}-{version}"
    with zipfile.ZipFile(folder / f"{stem}-py3-none-any.whl", "w") as wheel:
        metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
        wheel.writestr(f"{stem}.dist-info/METADATA", metadata)
        wheel.writestr(f"{stem}.dist-info/WHEEL", "Wheel-Version: 1.0\n")


def needed_by(path, machine, python):
    """pip reads a requirement's conditions for the machine that it runs on, so read them again."""
    there = {
        "os_name": "nt" if machine.system == "Windows" else "posix",
        "sys_platform": SYS_PLATFORMS[machine.system],
        "platform_system": machine.system,
        "platform_machine": machine.processor,
        "python_version": python,
        "python_full_version": f"{python}.0",
    }
    with zipfile.ZipFile(path) as wheel:
        (name,) = (each for each in wheel.namelist() if re.fullmatch(r"[^/]+-info/METADATA", each))
        requirements = message_from_bytes(wheel.read(name)).get_all("Requires-Dist", [])
    found = map(Requirement, requirements)
    return [each for each in found if each.marker is None or each.marker.evaluate(there)]


@pytest.mark.parametrize(("name", "python"), TRIED)
def test_every_library_comes_as_a_wheel_of_a_tested_version(tmp_path, name, python):
    machine = MACHINES[name]
    for library in machine.without_wheels:
        write_stand_in(tmp_path, library)
    also = ["colorama", "tzdata"] if machine.system == "Windows" else []
    only_wheels = ["--only-binary=:all:", "--find-links", tmp_path]
    wheels = download(tmp_path / "wheels", machine, python, *only_wheels, ROOT, *also)
    chosen = {
        each: str(version) for each, version, *_ in (parse_wheel_filename(w.name) for w in wheels)
    }

    untested = {each: version for each, version in chosen.items() if version not in ENDS[each]}
    assert untested == {}
    needed = [each for wheel in wheels for each in needed_by(wheel, machine, python)]
    assert [each for each in needed if canonicalize_name(each.name) not in chosen] == []
    assert [
        each for each in needed if chosen[canonicalize_name(each.name)] not in each.specifier
    ] == []


def test_an_older_wheel_is_taken_before_newer_source_without_being_asked_for(tmp_path):
    ranged = [name for name, ends in ENDS.items() if len(ends) > 1]
    files = download(tmp_path, MACHINES["Intel Mac"], "3.12", "--no-deps", *ranged)
    assert [file.suffix for file in files] == [".whl"] * 3


def test_the_oldest_of_each_range_carries_a_game_over_sockets(tmp_path):
    oldest = [f"{name}=={ends[0]}" for name, ends in ENDS.items() if len(ends) > 1]
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"]
    subprocess.run([*install, "--target", tmp_path / "oldest", *oldest], check=True)
    server = Server(tmp_path / "club", PYTHONPATH=str(tmp_path / "oldest"))
    version = server.shell("import autobahn; print(autobahn.__version__)")
    assert version.strip() == ENDS["autobahn"][0]
    try:
        ana, ben = server.start().enrol("ana", "ben")
        game = ana.create("chess", ben)
        with ana.socket(f"games/{game['id']}") as hers, ben.socket(f"games/{game['id']}") as his:
            assert next_message(his)["game"]["move_count"] == 0
            hers.send('{"type": "action", "action": "e4"}')
            assert next_message(his)["game"]["move_count"] == 1
    finally:
        server.stop()
    assert "Traceback" not in server.output
