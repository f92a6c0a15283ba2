"""Who holds each place: sitting down, handing over to a robot, and who may not."""

from collections.abc import Sequence
from dataclasses import replace

from partscore.cards.text import plain
from partscore.errors import IllegalError
from partscore.table.state import State

_ROBOT_NAMES = ("Wren", "Finch", "Heron", "Lark", "Swift", "Plover")


def with_robot_names(names: Sequence[str | None]) -> list[str]:
    """Give each None a robot's name that nobody else has."""
    taken = {plain(name) for name in names if name is not None}
    spare = (name for name in _ROBOT_NAMES if plain(name) not in taken)
    return [next(spare) if name is None else name for name in names]


def sit(state: State, person: str, number: int, name: str) -> State:
    """Take a robot's place, leaving any other to a robot. In one's own place, this changes one's name."""
    if number not in range(len(state.people)):
        raise IllegalError("there is no such seat at this table")
    place, before = state.places[number], state.place_of(person)
    if place.person not in (None, person):
        raise IllegalError(f"{place.name} has that seat")
    if not may_sit(state, person, number):
        raise IllegalError("you have seen another hand, so you cannot take this seat until the next deal")
    people = [None if holder == person else holder for holder in state.people]
    people[number] = person
    names: list[str | None] = [
        None if each == before or (each.person is None and plain(each.name) == plain(name)) else each.name
        for each in state.places
    ]
    names[number] = name
    after = _reseated(state, people, names).looking()
    name = after.places[number].name
    if place == before:
        return after if name == place.name else after.noting(f"{place.name} is now called {name}.")
    return after.noting(f"{name} takes over from {place.name}." if state.started else f"{name} sits down.")


def stand(state: State, number: int) -> State:
    """Give a place to a robot."""
    if number not in range(len(state.people)) or state.people[number] is None:
        raise IllegalError("nobody is sitting there")
    people = [None if place.number == number else place.person for place in state.places]
    after = _reseated(state, people, [None if place.number == number else place.name for place in state.places])
    leaver, robot = state.places[number].name, after.places[number].name
    return after.noting(f"{leaver} hands over to {robot}." if state.started else f"{leaver} stands up.")


def may_sit(state: State, person: str, number: int) -> bool:
    return state.seen.get(person, number) == number or state.hands_shown


def _reseated(state: State, people: Sequence[str | None], names: Sequence[str | None]) -> State:
    after = replace(state, sitting=state.sitting.renamed(with_robot_names(names)), people=tuple(people))
    if after.people == state.people:
        return after
    was, now = state.robots_dummy, after.robots_dummy
    same_dummy = was is not None and now is not None and was.person == now.person
    return replace(after, undo=None, dummy_plays=state.dummy_plays if same_dummy else None)
