"""Going over the hands: which cards cost a trick, and whether their players could have known."""

from partscore.analysis.review.collection import Collection, collect
from partscore.analysis.review.played import PlayedDeal
from partscore.analysis.review.review import Review, Slip
from partscore.analysis.review.summary import Summary, summarise

__all__ = ["Collection", "PlayedDeal", "Review", "Slip", "Summary", "collect", "summarise"]
