"""Dealing to constraints, for people and for robots."""

from partscore.dealing.batches import Hands, as_deal, random_deals
from partscore.dealing.limits import ANY_HAND, Limits, between
from partscore.dealing.measures import Measure

__all__ = ["ANY_HAND", "Hands", "Limits", "Measure", "as_deal", "between", "random_deals"]
