"""Who plays with whom, and in what order. Each function here is one way to sit down after an auction."""

from dataclasses import dataclass

from partscore.cards import SEATS, Seat, clockwise


@dataclass(frozen=True, slots=True)
class Seating:
    declarer: Seat
    dummy: Seat
    rotation: tuple[Seat, ...]
    """The four hands in order of play, from the opening leader."""

    @property
    def declaring(self) -> tuple[Seat, ...]:
        return self.declarer, self.dummy

    @property
    def defenders(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.rotation if seat not in self.declaring)

    def side_of(self, seat: Seat) -> tuple[Seat, ...]:
        return self.declaring if seat in self.declaring else self.defenders

    def partner_of(self, seat: Seat) -> Seat:
        return next(other for other in self.side_of(seat) if other != seat)

    def player_of(self, hand: Seat) -> Seat:
        """Who chooses this hand's cards."""
        return self.declarer if hand == self.dummy else hand


def defender_leads(declarer: Seat, dummy: Seat) -> Seating:
    leader = next(seat for seat in clockwise(declarer)[1:] if seat != dummy)
    return Seating(declarer, dummy, clockwise(leader))


def declarer_leads(declarer: Seat, dummy: Seat) -> Seating:
    return Seating(declarer, dummy, clockwise(declarer))


def dummy_between_defenders(declarer: Seat, dummy: Seat) -> Seating:
    _, left, right = clockwise(declarer, tuple(seat for seat in SEATS if seat != dummy))
    return Seating(declarer, dummy, (left, dummy, right, declarer))
