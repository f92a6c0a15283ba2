"""Card play by sampling: deal the unseen cards to fit what is known, solve each layout, and choose by the score."""

from partscore.robots.play.claims import answer_claim
from partscore.robots.play.player import choose_card, rank_cards

__all__ = ["answer_claim", "choose_card", "rank_cards"]
