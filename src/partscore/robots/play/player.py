from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from partscore.cards import Card, Seat
from partscore.dealing import Hands, Limits
from partscore.dealing.measures import HCP
from partscore.errors import IllegalError
from partscore.games import View
from partscore.robots.judgement.sampling import generator
from partscore.robots.play.certainty import surest
from partscore.robots.play.claims import offer_claim
from partscore.robots.play.habits import Option, options
from partscore.robots.play.inference import layouts
from partscore.robots.play.moments import aces_high, moments
from partscore.robots.play.reasons import compare
from partscore.robots.play.search import Search
from partscore.robots.play.stakes import Stakes
from partscore.robots.play.weighing import Trial, ranking, weigh
from partscore.robots.player import Advice, Ranked
from partscore.robots.quick.sight import Sight
from partscore.rules import Phase

_LAYOUTS = 120
_FEWEST_LAYOUTS = 8

Shown = Callable[[View], Mapping[Seat, Limits]]
"""What each seat's calls have said of its hand."""


def choose_card(view: View, shown: Shown, seed: int, effort: float) -> Advice:
    turn = _Turn(view)
    claim, choices = offer_claim(view.board), options(Sight(turn.board), turn.now)
    if len(choices) == 1:
        only = len(turn.board.legal_actions()) == 1
        return Advice(turn.real(choices[0].card), "the only card" if only else "the cards are equals", claim=claim)
    deals, stakes = turn.imagine(shown, seed, effort)
    trials = weigh(choices, deals, Search(turn.now.play, effort), stakes)
    if not trials:
        return Advice(turn.real(choices[0].card), choices[0].reason or "the natural card", claim=claim)
    chosen, certainty = surest(trials, turn.board, stakes)
    trials.sort(key=lambda trial: trial is not chosen)
    ranked = turn.ranked(trials, stakes)
    reason, figures = chosen.option.reason or certainty, compare(list(ranked), stakes.declaring)
    return Advice(ranked[0].card, f"{reason}: {figures}" if reason else figures, ranking=ranked, claim=claim)


def rank_cards(view: View, shown: Shown, cards: Iterable[Card] | None, seed: int, effort: float) -> tuple[Ranked, ...]:
    turn = _Turn(view)
    hand = turn.board.seen[turn.now.play.turn]
    wanted = list(turn.now.play.legal_cards(hand) if cards is None else map(turn.real, cards))
    deals, stakes = turn.imagine(shown, seed, effort)
    results, _ = Search(turn.now.play, 2 * effort)(deals, wanted)
    if not len(results):
        return ()
    trials = [Trial(Option(card, 0), column, 0) for card, column in zip(wanted, results.T, strict=True)]
    return turn.ranked(sorted(trials, key=lambda trial: -stakes.gain[trial.results].sum()), stakes)


class _Turn:
    """One player's turn to play, seen with aces high."""

    def __init__(self, view: View) -> None:
        if view.board.play is None or view.board.phase is not Phase.PLAY or view.board.actor != view.board.seat:
            raise IllegalError("it is not this player's turn to play a card")
        self._view, self._mirrored = view, view.board.play.strain.reversed
        self.board = aces_high(view.board)
        *self._past, self.now = moments(self.board)

    def real(self, card: Card) -> Card:
        return card.mirrored() if self._mirrored else card

    def imagine(self, shown: Shown, seed: int, effort: float) -> tuple[Hands, Stakes]:
        count = max(_FEWEST_LAYOUTS, round(_LAYOUTS * effort))
        deals = layouts(self._view, self.board, self._past, shown(self._view), count, generator(self._view, seed))
        points = (HCP.mirrored if self._mirrored else HCP).over(deals[:, [Seat.NORTH, Seat.SOUTH]])
        return deals, Stakes(self._view, round(2 * float(points.mean())))

    def ranked(self, trials: list[Trial], stakes: Stakes) -> tuple[Ranked, ...]:
        return tuple(replace(each, card=self.real(each.card)) for each in ranking(trials, stakes))
