"""A sheet as the JSON that static/js/sheet.js draws."""

from collections.abc import Iterable, Mapping
from typing import Any

from partscore.scoring import Item, Result, Row, Sheet, Side
from partscore.scoring.paper import Page, describe_item, describe_row, describe_standing, pages, side_name
from partscore.table.second_table import Swing

Json = dict[str, Any]


def paper(
    sheet: Sheet, viewer: str | None = None, swings: Mapping[int, Swing] | None = None, turned: bool = False
) -> Json:
    """With a `viewer` who has a partner, the columns are We and They. Each figure carries its index in `sheet.rows`.

    With `swings`, a column shows the first side's IMPs against the second table. Once a new rubber has been dealt,
    the page is `turned`.
    """
    method, sides = sheet.scoring.method, list(sheet.sides)
    we_and_they = len(sides) == 2 and viewer in sheet.players
    if we_and_they and viewer in sides[1]:
        sides.reverse()
    totals, net, numbers = sheet.totals, sheet.net, {id(row): number for number, row in enumerate(sheet.rows)}
    columns = [
        {
            "name": ("We", "They")[column] if we_and_they else side_name(side),
            "players": side_name(side),
            "total": totals[side[0]],
            "net": net[side[0]],
        }
        for column, side in enumerate(sides)
    ]
    leaves = pages(sheet)
    if turned and leaves[-1].finished:
        leaves.append(Page(()))
    return {
        "unit": method.unit,
        "stretch": method.stretch,
        "columns": columns,
        "pages": [_Layout(sheet, sides, numbers, swings).page(page) for page in leaves],
        "standing": describe_standing(sheet),
    }


class _Layout:
    def __init__(
        self, sheet: Sheet, sides: list[Side], numbers: dict[int, int], swings: Mapping[int, Swing] | None
    ) -> None:
        self.sheet, self.sides, self.numbers, self.swings = sheet, sides, numbers, swings

    def page(self, page: Page) -> Json:
        drawn: Json = {"finished": page.finished, "totals": [page.total(side) for side in self.sides]}
        if self.sheet.scoring.method.has_line:
            return drawn | {"above": self._columns(page.above()), "below": list(map(self._columns, page.below()))}
        rows = self._rows(page)
        if self.swings is not None:
            for row in rows:
                row["swing"] = self._swing(self.swings.get(row["row"]))
            drawn["imps"] = sum(row["swing"]["imps"] for row in rows if row["swing"])
        return drawn | {"rows": rows}

    def _swing(self, swing: Swing | None) -> Json | None:
        sign = 1 if self.sides[0] == self.sheet.sides[0] else -1
        return swing and {"there": swing.there, "score": sign * swing.score, "imps": sign * swing.imps}

    def _columns(self, items: Iterable[tuple[Row, Item]]) -> list[list[Json]]:
        columns: dict[Side, list[Json]] = {side: [] for side in self.sides}
        for row, item in items:
            columns[item.side].append(self._figure(row, [item]))
        return list(columns.values())

    def _rows(self, page: Page) -> list[Json]:
        method, rows = self.sheet.scoring.method, []
        for row in page.rows:
            if row.counts or row.items:
                columns = [[item for item in row.items if item.side == side] for side in self.sides]
                rows.append(
                    {
                        "row": self.numbers[id(row)],
                        "number": row.standing.number if row.counts else None,
                        "label": _short(row),
                        "figures": [self._figure(row, items) if items else None for items in columns],
                    }
                )
        played = sum(row.counts for row in page.rows)
        to_come = [self.sheet.standing.number] if method.numbers_boards else range(played + 1, (method.deals or 0) + 1)
        blank = {"row": None, "label": "", "figures": [None] * len(self.sides)}
        return rows + [blank | {"number": number} for number in to_come]

    def _figure(self, row: Row, items: list[Item]) -> Json:
        return {
            "row": self.numbers[id(row)],
            "points": sum(item.points for item in items),
            "label": items[0].label,
            "deal": describe_row(row, self.sheet),
            "why": list(map(describe_item, items)),
        }


def _short(row: Row) -> str:
    entry = row.entry
    if not isinstance(entry, Result):
        return "Adjusted"
    if entry.contract is None or entry.tricks is None:
        return "Passed out"
    margin = entry.contract.margin(entry.tricks)
    return f"{entry.contract.label} {f'{margin:+}'.replace('-', '−') if margin else '='} {entry.declarer}"
