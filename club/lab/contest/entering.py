"""From submissions to a plan, which is either new or the one that a killed run left."""

import secrets
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path

from ..errors import LabError
from .folder import Folder
from .plan import Entry, Plan, Rules
from .submissions import Field

# A seed this long is taken to be a secret.
SECRET_LENGTH = 32


def enter(folder: Folder, source: Path, field: Field, rules: Rules, seed: str | None) -> Plan:
    digest = field.digest()
    if seed is not None and len(seed) < SECRET_LENGTH:
        # A bot could try every short seed until one dealt its hand, but not every field.
        seed = sha256(ascii((seed, digest)).encode()).hexdigest()
    entries = [
        Entry(
            each.name,
            Entry.folder_for(number, each.name),
            str(each.main or ""),
            each.problem,
        )
        for number, each in enumerate(field.entries, 1)
    ]
    title = source.absolute().name.removesuffix(".zip").encode(errors="replace").decode()
    plan = Plan(title, rules, seed or secrets.token_hex(32), digest, entries)
    if folder.plan.exists():
        earlier = folder.read_plan()
        if earlier.is_checked and earlier.playing:
            _require_same(folder, earlier, plan, seed)
            return earlier
    folder.write_plan(plan)
    for submission, entry in zip(field.entries, entries, strict=True):
        folder.keep(submission, entry.folder)
    return plan


def _require_same(folder: Folder, earlier: Plan, plan: Plan, seed: str | None) -> None:
    then, now = asdict(earlier.rules), asdict(plan.rules)
    changes = [f"another --{name.replace('_', '-')}" for name in now if now[name] != then[name]]
    if [e.name for e in earlier.entries] != [e.name for e in plan.entries] or (
        earlier.digest != plan.digest
    ):
        changes.insert(0, "other entries")
    if seed not in (None, earlier.seed):
        changes.append("another --seed")
    if changes:
        raise LabError(f"{folder.path} holds a contest with {changes[0]}. Choose another --out.")
