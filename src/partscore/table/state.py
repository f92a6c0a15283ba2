from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from partscore.cards import Seat
from partscore.errors import IllegalError
from partscore.formats.record import may_be_shown
from partscore.formats.set_deals import SetDeal
from partscore.games import Sitting, View
from partscore.robots import DEFAULT_LEVEL, DEFAULT_SYSTEM, Advice, Robot, robot
from partscore.rules import Phase
from partscore.scoring.players import find_player
from partscore.table.prepared import Prepared

MOST_REMARKS = 40


class Place(NamedTuple):
    """One name on the sheet. Its number, counted from 0, never changes, though at Towie its seat does."""

    number: int
    name: str
    person: str | None
    """Whatever identifies its holder to the caller. None for a robot."""


class Remark(NamedTuple):
    number: int
    speaker: str | None
    """None when the table itself says what has happened."""
    text: str


class UndoRequest(NamedTuple):
    asker: int
    kept: int
    """How many actions would be left."""
    awaited: tuple[int, ...]


class Elsewhere(NamedTuple):
    """How a board ended at the second table."""

    text: str
    score: int
    """North and South's."""


@dataclass(frozen=True, slots=True)
class Settings:
    hints: bool = True
    level: str = DEFAULT_LEVEL
    system: str = DEFAULT_SYSTEM
    """A name, or the path of a file."""
    second_table: bool = True
    """Whether robots play each board too, where boards are numbered."""

    def robot(self, effort: float = 1.0) -> Robot:
        return robot(self.level, self.system, effort=effort)

    def advise(self, view: View, effort: float = 1.0) -> Advice:
        """Unlike a robot, this is cheap to send to another process."""
        return self.robot(effort).advise(view)

    def to_json(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.__slots__}


@dataclass(frozen=True, slots=True)
class State:
    """All that there is to know of a table. It never changes: a `Table` saves the next one, and then adopts it."""

    sitting: Sitting
    people: tuple[str | None, ...]
    """Who holds each place, in the order of the sheet's players."""
    opener: str | None = None
    settings: Settings = field(default_factory=Settings)
    started: bool = True
    """Until then nobody sees a card, so people may change places freely."""
    step: int = 0
    """Counts every change to the board, so that an action can say which position it was meant for."""
    fence: int = 0
    """The step of the last deal or undo."""
    seen: Mapping[str, int] = field(default_factory=dict)
    """The place whose hand each person has seen on this deal."""
    undo: UndoRequest | None = None
    dummy_plays: bool | None = None
    """Whether a person who is a robot's dummy plays the hand. None until they say."""
    reasons: Mapping[int, str] = field(default_factory=dict)
    """Why a robot made each call of this auction. Private until the hands are shown."""
    remarks: tuple[Remark, ...] = ()
    prepared: tuple[Prepared, ...] = ()
    """Deals to come, before any is shuffled. They are as secret as the seed."""
    elsewhere: Mapping[int, Elsewhere] = field(default_factory=dict)
    """The second table's results, by the number of the deal. Each is secret until that deal is over here."""
    rehearsal: bool = False
    """Whether someone chose the deals, or has seen them before. Then the ledger does not count them."""

    @classmethod
    def begin(
        cls, sitting: Sitting, people: Mapping[str, str], to_come: Iterable[SetDeal] = (), **fields: Any
    ) -> State:
        """`people` gives the person for some of the sheet's players, and robots play the rest."""
        held = {find_player(player, sitting.sheet.players): person for player, person in people.items()}
        prepared = tuple(Prepared.of(*each) for each in to_come)
        return cls(sitting, tuple(map(held.get, sitting.sheet.players)), prepared=prepared, **fields).looking()

    @property
    def places(self) -> tuple[Place, ...]:
        return tuple(map(Place, range(len(self.people)), self.sitting.sheet.players, self.people))

    @property
    def rules_are_fixed(self) -> bool:
        """Once the cards are dealt, or from the first when the table goes on from a record."""
        return self.started or bool(self.sitting.earlier or self.sitting.board.actions)

    @property
    def has_second_table(self) -> bool:
        return self.settings.second_table and self.sitting.sheet.scoring.method.numbers_boards

    @property
    def hands_shown(self) -> bool:
        return may_be_shown(self.sitting.board)

    @property
    def robots_dummy(self) -> Place | None:
        """The person who is dummy to a robot, and so may play the hand."""
        board = self.sitting.board
        if board.seating is None or board.is_over or board.seating.dummy not in board.rules.seats:
            return None
        declarer, dummy = map(self.place_at, board.seating.declaring)
        return dummy if declarer.person is None and dummy.person is not None else None

    @property
    def offered(self) -> Place | None:
        """The person who has yet to say whether they will play their robot partner's contract."""
        return self.robots_dummy if self.dummy_plays is None else None

    @property
    def actor(self) -> Place | None:
        """Who chooses the next action."""
        seat = self.sitting.board.actor
        return None if seat is None or not self.started else self.chooser(seat)

    @property
    def robot_to_act(self) -> bool:
        actor = self.actor
        return actor is not None and actor.person is None and self.undo is None and self.offered is None

    def place_at(self, seat: Seat) -> Place:
        name = self.sitting.name(seat)
        index = self.sitting.sheet.players.index(name)
        return Place(index, name, self.people[index])

    def place_of(self, person: str | None) -> Place | None:
        return self.places[self.people.index(person)] if person is not None and person in self.people else None

    def held_by(self, person: str) -> Place:
        if (place := self.place_of(person)) is None:
            raise IllegalError("you are watching: take a seat first")
        return place

    def chooser(self, seat: Seat) -> Place:
        """Who decides for the player in this seat."""
        seating = self.sitting.board.seating
        stand_in = self.dummy_plays and seating is not None and seat == seating.declarer and self.robots_dummy
        return stand_in or self.place_at(seat)

    def seat_of(self, person: str | None) -> Seat | None:
        """The seat that this person plays from: declarer's, if they play a robot's contract."""
        place, seating = self.place_of(person), self.sitting.board.seating
        if place is None:
            return None
        if seating is not None and self.chooser(seating.declarer) == place:
            return seating.declarer
        return self.sitting.dealt_on.standing.seat_of(place.name)

    def view(self, person: str | None) -> View:
        """What this person sees. Someone without a seat sees only what is public."""
        return View(self.sitting.board.view(self.seat_of(person) if self.started else None), self.sitting.dealt_on)

    def moved(self, sitting: Sitting) -> State:
        """After any change to the board, which overtakes a request to undo."""
        dummy_plays = None if sitting.board.phase in (Phase.DISCARD, Phase.AUCTION) else self.dummy_plays
        return replace(self, sitting=sitting, step=self.step + 1, undo=None, dummy_plays=dummy_plays)

    def looking(self) -> State:
        """Note that everyone in a seat has now seen its hand."""
        seated = map(self.place_at, self.sitting.board.rules.seats) if self.started else ()
        return replace(self, seen={**self.seen, **{place.person: place.number for place in seated if place.person}})

    def noting(self, text: str, speaker: str | None = None) -> State:
        remark = Remark(self.remarks[-1].number + 1 if self.remarks else 1, speaker, text)
        return replace(self, remarks=(*self.remarks, remark)[-MOST_REMARKS:])

    def to_json(self) -> dict[str, Any]:
        """All but the sitting."""
        plain = {name: getattr(self, name) for name in self.__slots__ if name != "sitting"}
        return plain | {"settings": self.settings.to_json()}

    @classmethod
    def from_json(cls, sitting: Sitting, stored: dict[str, Any]) -> State:
        undo = stored["undo"]
        rebuilt: dict[str, Any] = {
            "people": tuple(stored["people"]),
            "settings": Settings(**stored["settings"]),
            "undo": undo and UndoRequest(undo[0], undo[1], tuple(undo[2])),
            "reasons": {int(place): reason for place, reason in stored["reasons"].items()},
            "remarks": tuple(Remark(*remark) for remark in stored["remarks"]),
            "prepared": tuple(Prepared(*each) for each in stored["prepared"]),
            "elsewhere": {int(number): Elsewhere(*there) for number, there in stored["elsewhere"].items()},
        }
        return cls(sitting, **(stored | rebuilt))
