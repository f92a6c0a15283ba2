"""A ranking of the cards, in words that a player can use."""

from collections.abc import Callable

from partscore.robots.player import Ranked


def compare(ranked: list[Ranked], declaring: bool) -> str:
    """The first card against the next two that do differently: by the contract if that is in doubt, else by tricks."""
    best, *others = ranked
    verb = "makes the contract" if declaring else "beats the contract"
    if rivals := _differing(best, others, _chance):
        text = f"the {best.card.label} {verb} on {_chance(best)} of layouts"
        text += "".join(f", the {rival.card.label} on {_chance(rival)}" for rival in rivals)
        bolder = next((rival for rival in rivals if rival.chance > best.chance), None)
        if bolder and _tricks(bolder) != _tricks(best):
            text += f"; but it averages {_tricks(best)} tricks, against {_tricks(bolder)}"
        return text
    outlook = f"{verb} on {_chance(best)} of layouts and " if best.chance else ""
    text = f"the {best.card.label} {outlook}averages {_tricks(best)} tricks"
    if rivals := _differing(best, others, _tricks):
        return text + "".join(f", the {rival.card.label} {_tricks(rival)}" for rival in rivals)
    return f"{text}, much like {'the ' + others[0].card.label if len(others) == 1 else 'the other cards'}"


def _chance(card: Ranked) -> str:
    return f"{card.chance:.0%}"


def _tricks(card: Ranked) -> str:
    return f"{card.tricks:.1f}"


def _differing(best: Ranked, others: list[Ranked], figure: Callable[[Ranked], str]) -> list[Ranked]:
    seen = {figure(best): best}
    for other in others:
        seen.setdefault(figure(other), other)
    return list(seen.values())[1:3]
