from partscore.cli import options
from partscore.games import game


def rules(name: options.GameName) -> None:
    """Show the rules of a game."""
    from rich.markdown import Markdown

    from partscore.cli.terminal.console import console
    from partscore.cli.terminal.menu import house_rules_table

    chosen = game(name)
    console.print(Markdown(chosen.rule_book(), hyperlinks=False), width=min(console.width, 100))
    console.print()
    console.print(house_rules_table(chosen))
