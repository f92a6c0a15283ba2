import contextlib
import sys

from rich.console import Console
from rich.text import Text

console = Console(markup=False, highlight=False, emoji=False)

_SUIT_STYLES = {"♠": "bright_blue", "♥": "bright_red", "♦": "dark_orange", "♣": "green"}


def coloured(words: str, style: str = "") -> Text:
    text = Text(words, style)
    for symbol, colour in _SUIT_STYLES.items():
        text.highlight_regex(symbol, colour)
    return text


def say(words: str = "", style: str = "") -> None:
    console.print(coloured(words, style))


def complain(error: Exception) -> None:
    message = str(error)
    say(f"{message[:1].upper()}{message[1:]}.", "yellow")


def ask(prompt: str) -> str | None:
    """A line from the player, or None when they close the input or press Ctrl-C."""
    with contextlib.suppress(ImportError):
        import readline  # noqa: F401 - gives input() its arrow keys and history
    try:
        if console.stderr:
            console.print(prompt, end="")
        line = input("" if console.stderr else prompt)
    except (EOFError, KeyboardInterrupt):
        console.print()
        return None
    if not sys.stdin.isatty():
        console.print(line)
    return line.strip()
