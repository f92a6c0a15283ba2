def games() -> None:
    """List the games."""
    from partscore.cli.terminal.console import console
    from partscore.cli.terminal.menu import games_table

    console.print(games_table())
