from textwrap import fill
from typing import Annotated

import typer


def system(
    name: Annotated[str, typer.Argument(metavar="SYSTEM", help="acol, sayc, or a file of your own.")],
    after: Annotated[
        str | None,
        typer.Option(
            "--after", metavar="AUCTION", help="Only the calls after this, such as '1H (X)': theirs in brackets."
        ),
    ] = None,
) -> None:
    """Show a bidding system's convention card."""
    from partscore.cli.terminal.console import console, say
    from partscore.robots.bidding import load_system
    from partscore.robots.bidding.card import convention_card, panel
    from partscore.robots.bidding.system import read_example

    chosen = load_system(name)
    panels = list(convention_card(chosen)) if after is None else [panel(chosen, read_example(after))]
    say(chosen.title, "bold")
    if after is None:
        say(f"{chosen.summary} Ranges are for love all. Calls in brackets are the opponents'.".strip())
    heading = ""
    for each in panels:
        say()
        if each.heading != heading:
            say(heading := each.heading, "bold underline")
        if each.auction:
            say(f"After {each.auction}", "italic")
        for call, meaning in each.calls:
            say(fill(f"  {call.label:<6}{meaning}", min(console.width, 100), subsequent_indent=" " * 8))
        if not each.calls:
            say("  No rule applies here: calls are natural, and left to judgement.")
