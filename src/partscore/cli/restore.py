import sys
from pathlib import Path
from typing import Annotated

import typer

from partscore.cli import options
from partscore.errors import PartscoreError


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file made by `partscore backup`.")],
    data: options.DataFolder = None,
    replace: Annotated[bool, typer.Option("--replace", help="Replace what is there now, without asking.")] = False,
) -> None:
    """Bring back a backup. Anything that it replaces is saved first."""
    from partscore.club import Club, backups

    with backups.opened(file.expanduser()) as backup, Club(data) as club:
        if (there := backups.contents(club)) and not replace:
            warning = f"restoring would replace {there} in {club.folder}"
            if not (sys.stdin.isatty() and typer.confirm(f"R{warning[1:]}. Go ahead?", err=True)):
                raise PartscoreError(f"{warning}: nothing was changed. Add --replace to go ahead")
        kept = backups.restore(club, backup)
        print(f"Restored {backups.contents(club) or 'an empty database'} from {file}")
        if kept:
            print(f"That replaced {there}, which are saved in {kept}")
