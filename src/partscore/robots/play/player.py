"""One turn to play: list the candidate cards, sample layouts, compare the cards on them, and explain."""

from collections.abc import Iterable
from dataclasses import replace

from partscore.agreements import System
from partscore.cards import Card, Seat
from partscore.dealing.measures import HCP
from partscore.errors import IllegalError
from partscore.games import View
from partscore.robots.carding.agreement import Carding
from partscore.robots.carding.moments import aces_high, moments
from partscore.robots.judgement.sampling import generator
from partscore.robots.play.calls import FromTheCalls
from partscore.robots.play.certainty import sure_of_the_rest, surest
from partscore.robots.play.claims import offer_claim
from partscore.robots.play.habits import options
from partscore.robots.play.inference import layouts
from partscore.robots.play.ranking import ranking
from partscore.robots.play.reasons import reason
from partscore.robots.play.search import Search
from partscore.robots.play.stakes import TrickStakes
from partscore.robots.play.weighing import weigh
from partscore.robots.player import Advice, Ranked
from partscore.robots.quick.sight import Sight
from partscore.rules import Phase

_LAYOUTS, _LAYOUTS_FOR_A_DEFENDERS_LEAD = 200, 400
"""Most of the tricks that the defence gives away go on its leads."""
_FEWEST_LAYOUTS = 12


def choose_card(view: View, system: System | None, seed: int, effort: float) -> Advice:
    """`system` stands for a side that has no card in the view. With none, nothing is taken from the calls."""
    return replace(_CardChoice(view, system, seed, effort).choose(), claim=offer_claim(view.board))


def rank_cards(
    view: View, system: System | None, cards: Iterable[Card] | None, seed: int, effort: float
) -> tuple[Ranked, ...]:
    return _CardChoice(view, system, seed, effort).rank(cards)


class _CardChoice:
    """It works with aces high, and answers in real cards."""

    def __init__(self, view: View, system: System | None, seed: int, effort: float) -> None:
        board = view.board
        if board.play is None or board.phase is not Phase.PLAY or board.actor != board.seat:
            raise IllegalError("it is not this player's turn to play a card")
        self._view, self._play, self._system, self._seed, self._effort = view, board.play, system, seed, effort
        self._board = aces_high(board)
        *self._past, self._now = moments(self._board, Carding.of_defenders(view, system.card if system else None))

    def choose(self) -> Advice:
        sight = Sight(self._board)
        choices = options(sight, self._now)
        if len(choices) == 1:
            why = "the only card" if len(self._board.legal_actions()) == 1 else choices[0].reason
            return Advice(self._mirrored(choices[0].card), why or "the cards are equals")
        if sure := sure_of_the_rest(choices, self._board):
            verb = "loses" if self._play.strain.nullo else "wins"
            return Advice(self._mirrored(sure.card), f"keeps to a line that {verb} the rest however the cards lie")
        search, stakes = self._sample([choice.card for choice in choices])
        trials = weigh(choices, search, stakes)
        chosen, certainty = surest(trials, self._board, stakes)
        ranked = ranking({self._mirrored(trial.option.card): trial.results for trial in (chosen, *trials)}, stakes)
        return Advice(ranked[0].card, reason(chosen, trials, certainty, ranked, sight), ranking=ranked)

    def rank(self, cards: Iterable[Card] | None) -> tuple[Ranked, ...]:
        hand = self._view.board.seen[self._play.turn]
        wanted = list(dict.fromkeys(self._play.legal_cards(hand) if cards is None else cards))
        for card in wanted:
            self._play.check(card, hand)
        if not wanted:
            return ()
        mirrored = list(map(self._mirrored, wanted))
        search, stakes = self._sample(mirrored)
        tried = zip(wanted, search.results(mirrored).T, strict=True)
        return ranking(dict(sorted(tried, key=lambda each: -stakes.gain[each[1]].sum())), stakes)

    def _sample(self, cards: list[Card]) -> tuple[Search, TrickStakes]:
        most = _LAYOUTS_FOR_A_DEFENDERS_LEAD if self._now.defending and not self._play.trick else _LAYOUTS
        view, count = self._view, max(_FEWEST_LAYOUTS, round(most * self._effort))
        deals = layouts(FromTheCalls(view, self._system), view, self._past, count, generator(view, self._seed))
        points = (HCP.mirrored if self._play.strain.reversed else HCP).over(deals[:, [Seat.NORTH, Seat.SOUTH]])
        return Search(self._now.play, deals, cards, self._effort), TrickStakes(view, round(points.sum(axis=1).mean()))

    def _mirrored(self, card: Card) -> Card:
        return card.mirrored() if self._play.strain.reversed else card
