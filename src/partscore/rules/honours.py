from partscore.cards import SUITS, Hand
from partscore.cards.card import ACE, TEN
from partscore.rules.strain import Strain


def honours_value(hand: Hand, strain: Strain) -> int:
    """100 for four of the top five trumps, 150 for all five or for the four top cards at no trump."""
    if strain.nullo:
        return 0
    if strain.trump is None:
        return 150 if sum(strain.height(card) == ACE for card in hand) == len(SUITS) else 0
    return {4: 100, 5: 150}.get(sum(strain.height(card) >= TEN for card in hand[strain.trump]), 0)
