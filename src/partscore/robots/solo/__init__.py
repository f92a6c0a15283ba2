"""Strong bidding where each plays for themselves: for an ally, or for a dummy that belongs to nobody.

There is no theory to follow, so simulation chooses every call, from among those whose public promise the hand keeps.
"""

from partscore.robots.solo.calls import choose_call
from partscore.robots.solo.discards import choose_discards
from partscore.robots.solo.promises import meaning, shown_by

__all__ = ["choose_call", "choose_discards", "meaning", "shown_by"]
