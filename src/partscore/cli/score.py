import json
from typing import Annotated

import typer

from partscore.cli import options
from partscore.errors import PartscoreError
from partscore.formats.sheet_csv import LARGEST_SHEET, read_sheet
from partscore.formats.summary import sheet_summary


def score(
    name: options.GameName,
    file: Annotated[
        str | None,
        typer.Argument(metavar="[FILE]", help="A CSV sheet, or - for standard input. Without it, type the results."),
    ] = None,
    rule: options.HouseRules = None,
    players: options.Players = None,
    close: Annotated[bool, typer.Option("--close", help="End an unfinished rubber and pay its bonuses.")] = False,
    as_json: options.AsJson = False,
) -> None:
    """Score a sheet, or keep score at a real table."""
    sheet = options.chosen_game(name, rule).sheet(options.player_names(players))
    if file is None:
        from partscore.cli.terminal.scorer import keep_score

        sheet = keep_score(sheet, aside=as_json)
    else:
        try:
            sheet = read_sheet(options.read_file(file, LARGEST_SHEET), sheet)
        except PartscoreError as error:
            raise PartscoreError(f"{'standard input' if file == '-' else file}: {error}") from error
    if close:
        sheet = sheet.close()
    if as_json:
        print(json.dumps(sheet_summary(sheet)))
    else:
        from partscore.cli.terminal.console import console
        from partscore.cli.terminal.sheet import whole_sheet

        console.print(whole_sheet(sheet))
