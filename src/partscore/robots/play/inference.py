"""What the cards played so far say of the hidden hands, and the layouts that follow from it.

Each clue gives the odds that a player who held certain cards would have played as this one did. None is ever zero,
since people false-card and go wrong.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

import numpy as np
from numpy.typing import NDArray

from partscore.cards import SUITS, Card, Seat, Suit
from partscore.dealing import Hands, Limits
from partscore.dealing.batches import RANKS, WHOLE_SUIT, holdings, mirrored
from partscore.dealing.measures import CARDS
from partscore.games import View
from partscore.robots.judgement.sampling import sample
from partscore.robots.play.carding import small_card, standard_lead
from partscore.robots.play.holdings import JACK, TEN, above, below, bit, bottom, holding, runs, top
from partscore.robots.play.moments import Moment
from partscore.robots.play.opening import lead_costs
from partscore.rules import BoardView

Clue = Callable[[int], str | None]
"""Given one suit of the hand as it was, the name of the habit that the card would have broken, if any."""

ODDS = {
    "odd opening lead": 0.06,
    "odd lead": 0.3,
    "false signal": 0.2,
    "needless spot card": 0.15,
    "needless honour": 0.04,
    "higher of equals": 0.15,
    "won dearly": 0.15,
    "second hand high": 0.4,
    "third hand low": 0.2,
    "held up": 0.25,
    "did not cover": 0.6,
    "did not ruff": 0.15,
    "took a trick needlessly": 0.15,
    "kept a high card": 0.15,
}
_LEAD_SPREAD = 0.08
"""A suit that looks this many tricks worse is led about a third as often."""
_DRAWN = 600


def layouts(
    view: View, board: BoardView, past: list[Moment], shown: Mapping[Seat, Limits], count: int, rng: np.random.Generator
) -> Hands:
    """`count` deals with aces high, each as often as it is likely, and well spread however few of them are used."""
    assert view.board.play is not None
    deals = sample(view, shown, max(_DRAWN, 2 * count), rng)
    deals = mirrored(deals) if view.board.play.strain.reversed else deals
    deals = deals[_by_likeness(deals, board)]
    shares = likelihood(deals, board, past).cumsum()
    # Steps of the golden ratio cover the range evenly, wherever they stop.
    places = (rng.random() + np.arange(count) * (5**0.5 - 1) / 2) % 1
    return deals[shares.searchsorted(places * shares[-1])]


def likelihood(deals: Hands, board: BoardView, past: list[Moment]) -> NDArray[np.float64]:
    """How well each deal explains the hidden hands' cards."""
    assert board.play is not None
    odds = np.ones(len(deals))
    for moment, (seat, card) in zip(past, board.play, strict=False):
        if len(board.seen[seat]) == board.sizes[seat]:
            continue
        hands = deals[:, seat] & moment.left.bits
        for suit, clue in clues(moment, card):
            kinds, which = np.unique(hands >> RANKS * suit & WHOLE_SUIT, return_inverse=True)
            odds *= np.array([ODDS.get(clue(cards) or "", 1) for cards in kinds.tolist()])[which]
        if not moment.play.has_begun and moment.defending and not moment.play.strain.nullo:
            appeal = np.exp(-lead_costs(holdings(hands), moment.play.strain.trump) / _LEAD_SPREAD)
            odds *= 0.05 + appeal[:, card.suit] / appeal.sum(axis=1)
    return odds


def clues(moment: Moment, card: Card) -> Iterator[tuple[Suit, Clue]]:
    play, trump = moment.play, moment.play.strain.trump
    winning = play.winning
    if play.strain.nullo:
        if winning:
            yield card.suit, partial(_shunning, moment, card)
    elif winning is None:
        if moment.defending:
            yield card.suit, partial(_leading, moment, card)
    else:
        wins = play.strain.beats(card, winning.card)
        yield card.suit, partial(_winning if wins else _losing, moment, card)
        if trump is not None and card.suit not in (trump, play.suit_led) and _is_up_to_me(moment):
            to_beat = bit(winning.card) if winning.card.suit == trump else 0
            yield trump, lambda cards: "did not ruff" if above(cards, to_beat) else None


def _is_up_to_me(moment: Moment) -> bool:
    """Whether the opponents win the trick unless this hand does something."""
    winning = moment.play.winning
    assert winning is not None
    certain = moment.partner not in moment.still_to_play or bit(winning.card) == top(moment.live(winning.card.suit))
    return winning.seat != moment.partner and certain


def _leading(moment: Moment, card: Card, cards: int) -> str | None:
    if standard_lead(cards, card.suit, moment)[0] == bit(card):
        return None
    return "odd lead" if moment.play.has_begun else "odd opening lead"


def _losing(moment: Moment, card: Card, cards: int) -> str | None:
    play, played, winning = moment.play, bit(card), moment.play.winning
    assert winning is not None
    if card.suit == winning.card.suit and above(cards, bit(winning.card)):
        if _is_up_to_me(moment):
            return "held up"
        if winning.seat != moment.partner and bit(winning.card) >= JACK:
            return "did not cover"
        if _is_third_hand(moment) and bit(winning.card) < TEN and top(cards) >= JACK and len(play.trick) == 2:
            return "third hand low"
    usual, signal = small_card(cards, card.suit, moment)
    if played == usual:
        return None
    if played == bottom(cards) or (signal and played < TEN):
        return "false signal" if (played == bottom(cards)) != (usual == bottom(cards)) else None
    return "needless honour" if played >= TEN else "needless spot card"


def _winning(moment: Moment, card: Card, cards: int) -> str | None:
    play, played, winning = moment.play, bit(card), moment.play.winning
    assert winning is not None
    to_beat = bit(winning.card) if card.suit == winning.card.suit else 0
    run = next(run for run in runs(cards, moment.live(card.suit)) if run & played)
    if played >= TEN and below(run, played):
        return "higher of equals"
    if not moment.still_to_play:
        return "won dearly" if below(above(cards, to_beat), played) else None
    if card.suit != play.suit_led:
        return None
    if _is_third_hand(moment):
        # A card kept over one of dummy's is a finesse, which is proper.
        kept = above(cards & ~run, played)
        guarded = above(holding(moment.dummy, card.suit), played)
        return "third hand low" if kept and not guarded and played < TEN <= top(kept) else None
    if len(play.trick) == 1 and below(cards & ~run, played) and played != small_card(cards, card.suit, moment)[0]:
        return "second hand high" if to_beat < TEN else None
    return None


def _is_third_hand(moment: Moment) -> bool:
    return moment.defending and moment.play.trick[0].seat == moment.partner and bool(moment.still_to_play)


def _shunning(moment: Moment, card: Card, cards: int) -> str | None:
    """At nullos a player sheds the highest card that is safe."""
    play, winning = moment.play, moment.play.winning
    assert winning is not None
    groups = runs(cards, moment.live(card.suit))
    if card.suit != play.suit_led:
        return None if groups[0] & bit(card) else "kept a high card"
    if winning.seat == moment.partner:
        return None
    if card.rank > winning.card.rank:
        return "took a trick needlessly" if below(cards, bit(winning.card)) else None
    highest = next(run for run in groups if run < bit(winning.card))
    return None if highest & bit(card) else "kept a high card"


def _by_likeness(deals: Hands, board: BoardView) -> NDArray[np.intp]:
    """An order that brings together the deals in which one hidden hand has the same lengths and top cards."""
    assert board.play is not None
    seat = max(board.play.seating.rotation, key=lambda seat: board.sizes[seat] - len(board.seen[seat]))
    unseen = board.unseen
    cards = holdings(deals[:, seat] & unseen.bits)
    suits = sorted(SUITS, key=lambda suit: (suit != board.play.strain.trump, unseen.length(suit)))
    keys = [key for suit in suits for key in (cards[:, suit] & top(holding(unseen, suit)), CARDS[cards[:, suit]])]
    return np.lexsort(keys[::-1])
