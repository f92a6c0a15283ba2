"""Playing to lose tricks, which at nullos both sides want."""

from partscore.cards import Card, Suit
from partscore.robots.quick.sight import Sight


def choose_nullo_card(sight: Sight) -> tuple[Card, str]:
    led, winning = sight.play.suit_led, sight.play.winning
    if led is None or winning is None:
        suit = min(sight.suits, key=lambda suit: _risk_of_leading(sight, suit))
        return sight.mine(suit)[-1], "leads the card most likely to be overtaken"
    cards = sight.mine(led)
    if not cards:
        suit = max(sight.suits, key=lambda suit: _danger(sight, suit))
        return sight.mine(suit)[0], "throws the most dangerous card"
    under = [card for card in cards if card.rank < winning.card.rank]
    opponent_to_come = any(seat != sight.partner for seat in sight.still_to_play)
    if not opponent_to_come and (winning.seat == sight.partner or not under):
        return cards[0], "the trick is ours anyway, so a high card goes"
    if under:
        return under[0], "ducks with the highest card that loses"
    return cards[-1], "plays low, hoping to be overtaken"


def _risk_of_leading(sight: Sight, suit: Suit) -> float:
    """How easily the opponents can stay under this side's cards."""
    ours = max(cards[-1].rank for cards in (sight.mine(suit), sight.partners(suit)) if cards)
    out = sight.against(suit)
    if not out or out[0].rank < ours:
        return 100
    stuck = any(
        sight.is_open(seat) and (held := sight.may_hold(seat, suit)) and held[-1].rank > ours
        for seat in sight.opponents
    )
    return -1 if stuck else sum(card.rank < ours for card in out) + len(sight.mine(suit)) / 10


def _danger(sight: Sight, suit: Suit) -> float:
    cards, out = sight.mine(suit), sight.against(suit)
    if not out:
        return -1
    exposed = [sum(other.rank < card.rank for other in out) - 2 * depth for depth, card in enumerate(reversed(cards))]
    return max(exposed) / len(out) + cards[0].rank / 100
