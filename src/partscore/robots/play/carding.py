"""Standard leads and signals. The same rules choose a robot's card and read everybody else's."""

from functools import cache

from partscore.cards import Suit
from partscore.robots.play.holdings import ACE, JACK, KING, NINE, QUEEN, TEN, below, bit, bottom, runs, top
from partscore.robots.play.moments import Moment

_INTERIOR_SEQUENCES = (QUEEN | JACK, JACK | TEN, TEN | NINE)


def standard_lead(cards: int, suit: Suit, moment: Moment) -> tuple[int, str]:
    """A defender's card from this holding, and what it is called."""
    trump = moment.play.strain.trump
    if suit not in moment.opened:
        return first_lead(cards, trump is None, suit == trump)
    live = moment.live(suit)
    if top(cards) == top(live):
        return top(cards), "a winner"
    if cards.bit_count() == 1:
        return cards, "the last card of the suit"
    if cards.bit_count() == 2:
        return top(cards), "the higher of two"
    if runs(cards, live)[0].bit_count() > 1 and top(cards) >= NINE:
        return top(cards), "top of a sequence"
    return bottom(cards), "low from length"


@cache
def first_lead(cards: int, no_trump: bool, is_trump: bool) -> tuple[int, str]:
    length, best = cards.bit_count(), top(cards)
    if length == 1:
        return cards, "a singleton"
    touching, solid = cards & best >> 1, cards & (best >> 2 | best >> 3)
    if touching and best >= TEN and (solid or length < 4 or (best >= KING and not no_trump)):
        return best, "top of a sequence"
    if best == ACE and not no_trump:
        return best, "the ace, not away from it"
    if is_trump and best < JACK:
        return bottom(cards), "a low trump"
    if length == 2:
        return best, "top of a doubleton"
    for sequence in _INTERIOR_SEQUENCES:
        if cards & sequence == sequence and best > 2 * top(sequence) and not cards & 2 * top(sequence):
            return top(sequence), "top of an interior sequence"
    if length == 3:
        return (best, "top of nothing") if no_trump and best < TEN else (bottom(cards), "low from three")
    for _ in range(3):
        cards ^= top(cards)
    return top(cards), "fourth best"


def small_card(cards: int, suit: Suit, moment: Moment) -> tuple[int, str | None]:
    """The card of a hand that is not trying to win the trick, and the signal that it gives, if any."""
    play, high, low = moment.play, _spare_spot(cards), bottom(cards)
    if not moment.defending or suit == play.strain.trump or high == low:
        return low, None
    if suit != play.suit_led:
        if play.turn in moment.discarded:
            return low, None
        return (high, "a high discard asks for the suit") if cards >= KING else (low, "a low discard denies interest")
    if suit in moment.opened:
        return low, None
    leader, led = play.trick[0]
    if leader != moment.partner:
        even = cards.bit_count() % 2 == 0
        return (high, "high-low shows an even number") if even else (low, "low shows an odd number")
    wants_ruff = play.strain.trump is not None and cards.bit_count() == 2 and bit(led) >= KING
    # A king or queen promises the card below it, so the next one down is worth showing.
    honour = bit(led) >> 2 if bit(led) in (KING, QUEEN) else QUEEN
    return (high, "a high card encourages") if cards >= honour or wants_ruff else (low, "a low card discourages")


def _spare_spot(cards: int) -> int:
    """The highest small card that is unlikely to be missed, or failing that the lowest card."""
    spare = cards if cards.bit_count() == 2 else cards ^ top(cards)
    return top(below(spare, NINE)) or bottom(cards)
