"""Reading the fields of a JSON request, with errors that name the field."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from partscore.cards import Card, Hand
from partscore.cards.text import quoted
from partscore.errors import NotationError, about

Value = TypeVar("Value")
_KINDS = {str: "text", int: "a whole number", bool: "true or false", list: "a list", dict: "an object"}


def typed(value: object, kind: type[Value]) -> Value:
    if type(value) is not kind:
        raise NotationError(f"{quoted(str(value))} is not {_KINDS[kind]}")
    return value


def optional(request: Mapping[str, Any], name: str, kind: type[Value], default: Value) -> Value:
    with about(name):
        return default if request.get(name) is None else typed(request[name], kind)


def parsed(request: Mapping[str, Any], name: str, parse: Callable[[str], Value]) -> Value:
    """A field of text that must be there."""
    with about(name):
        if request.get(name) is None:
            raise NotationError("this field is missing")
        return parse(typed(request[name], str))


def words(request: Mapping[str, Any], name: str) -> list[str]:
    """A list of text, or text with spaces or commas between."""
    value = request.get(name)
    with about(name):
        if isinstance(value, str):
            return value.replace(",", " ").split()
        return [] if value is None else [typed(word, str) for word in typed(value, list)]


def cards(request: Mapping[str, Any], name: str) -> Hand:
    """A list of cards, or a hand."""
    value = request.get(name)
    with about(name):
        return Hand.parse(value) if isinstance(value, str) and "." in value else _distinct(words(request, name))


def _distinct(texts: Iterable[str]) -> Hand:
    hand = Hand()
    for card in map(Card.parse, texts):
        if card in hand:
            raise NotationError(f"the {card.label} is named twice")
        hand |= Hand(card.bit)
    return hand
