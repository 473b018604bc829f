"""Writing a finished contest's files."""

import csv
import shutil
from collections.abc import Iterator

from club.base.spreadsheets import as_text

from ..cases import Case
from ..tally import Tally
from ..terms import Terms
from . import report
from .checking import first_try
from .folder import Folder, replacing
from .plan import Plan
from .standings import Standing, standings


def write(folder: Folder, plan: Plan) -> list[Standing]:
    terms, rows = plan.terms(), standings(plan, folder.records())
    shutil.rmtree(folder.faults, ignore_errors=True)
    errors = {row.entry.name: list(_save_faults(folder, terms, row)) for row in rows}
    if suffix := terms.game.export_suffix:
        with replacing(folder.games.with_suffix(suffix)) as file:
            file.writelines(terms.game.export(terms, plan.title, folder.records()))
    with replacing(folder.report) as file:
        file.write(report.render(plan, rows, errors))
    # Without the mark, Excel does not read the file as UTF-8.
    with replacing(folder.standings, "utf-8-sig") as file:
        lines = [
            {name: as_text(v) if isinstance(v, str) else v for name, v in line(plan, row).items()}
            for row in rows
        ]
        writer = csv.DictWriter(file, lines[0])
        writer.writeheader()
        writer.writerows(lines)
    return rows


def _save_faults(folder: Folder, terms: Terms, row: Standing) -> Iterator[report.Error]:
    cases: dict[int | None, Case] = {
        record.number: Case.of(record, terms) for record in row.examples.values()
    }
    if row.entry.problem:
        cases[None] = first_try(terms, row.entry.problem)
    for number, case in cases.items():
        path = folder.faults / row.entry.folder / f"{f'game-{number}' if number else 'check'}.json"
        path.parent.mkdir(parents=True, exist_ok=True)
        case.write(path)
        yield report.Error(number, case, path.relative_to(folder.path).as_posix())


def line(plan: Plan, row: Standing) -> dict[str, object]:
    tally, problem = row.tally, row.entry.problem
    cells: dict[str, object] = {"rank": row.rank, "name": row.entry.name}
    cells |= zip(("score", "low", "high"), _shares(tally, row.interval()), strict=True)
    cells |= {"games": tally.games, "won": tally.won, "drawn": tally.drawn, "lost": tally.lost}
    cells["faults"] = row.faults
    for name in plan.baselines:
        met, columns = row.baselines[name], (name, f"{name} low", f"{name} high")
        cells |= zip(columns, _shares(met, met.interval()), strict=True)
    return cells | {"problem": problem and problem.message}


def _shares(tally: Tally, interval: tuple[float, float]) -> list[float | None]:
    return [round(share, 4) if tally.games else None for share in (tally.score, *interval)]
