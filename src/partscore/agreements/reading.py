"""Reading an auction by a system: each call's meaning, and what each seat has shown."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property, lru_cache

from partscore.agreements import handsets
from partscore.agreements.handsets import ANY_HAND, HandSet
from partscore.agreements.meaning import Meaning
from partscore.agreements.natural import loose_meaning, natural_meaning
from partscore.agreements.nullos import low_cards_of_a_pass
from partscore.agreements.rankings import change_of_ranking
from partscore.agreements.state import AuctionState, ScoreState
from partscore.agreements.system import System, system_of
from partscore.agreements.turn_rules import TurnRules
from partscore.cards import SEATS
from partscore.errors import IllegalError
from partscore.games import View
from partscore.rules import DOUBLE, NULLO, PASS, Auction, Bid, Call, Strain

_ONE_RANKING = 6
"""Strains, with nullos."""
_RARE = 0.002
"""A rule's meaning is not blurred for the sake of a smaller share of hands than this."""


class Reading:
    """An auction with each side's calls understood by that side's system. It holds nothing but what is public."""

    def __init__(self, systems: tuple[System, ...], state: AuctionState) -> None:
        self.systems, self.state = systems, state
        """The systems are by seat."""
        self._rules: dict[bool, TurnRules] = {}
        self._meanings: dict[Call, Meaning] = {}

    @property
    def system(self) -> System:
        """Of the side whose turn it is."""
        return self.systems[self.state.seat]

    @property
    def meanings(self) -> tuple[Meaning, ...]:
        """Of each call so far."""
        return tuple(made.meaning for made in self.state.history)

    def meaning(self, call: Call) -> Meaning:
        """What this call would mean, made now."""
        if call not in self._meanings:
            meaning = self._meaning(call)
            if self.state.is_promised_a_rebid and isinstance(call, Bid) and not self.state.is_game(call):
                meaning = replace(meaning, flags=meaning.flags - {"invites", "sign-off"} | {"forcing"})
            if call in self.last_resorts and meaning.promise.words:
                meaning = replace(meaning, last_resort=True)
            if not self.state.our_actions and len(self.state.auction.strains) > _ONE_RANKING:
                meaning = replace(meaning, other_way_up=self._other_way_up(call, meaning))
            elif call is PASS and NULLO in self.state.cheapest and not meaning.mirrored:
                meaning = replace(meaning, other_way_up=low_cards_of_a_pass(self.state))
            self._meanings[call] = meaning
        return self._meanings[call]

    @cached_property
    def last_resorts(self) -> list[Bid]:
        """The bids that stay open to any hand when it may not pass, so that it never has to show what it lacks."""
        state = self.state
        if (state.may_pass and not state.in_artificial_bid) or state.is_pass_forcing or self.system.card.is_own_methods:
            return []
        uncovered = self.rules(state.mirrored).uncovered()
        if not uncovered:
            return []
        homes = [state.trumps] if state.trumps is not None else [*state.our_suits, None]
        strains = [Strain(trump, state.mirrored) for trump in homes]
        bids = [Bid(level, strain) for strain in strains if (level := state.cheapest[strain]) <= 7]
        meanings = {bid: meaning for bid in bids if not (meaning := self._meaning(bid)).artificial}
        unnamed = [bid for bid, meaning in meanings.items() if not meaning.named]
        shown = state.known[state.seat].hands[state.mirrored]
        is_common = handsets.odds(uncovered & shown) > _RARE * handsets.odds(shown)
        in_a_suit = [bid for bid in meanings if bid.strain.trump is not None]
        return unnamed or (in_a_suit[:1] if is_common else [])

    def rules(self, mirrored: bool) -> TurnRules:
        if mirrored not in self._rules:
            self._rules[mirrored] = TurnRules(self.system, self.state, mirrored)
        return self._rules[mirrored]

    def is_mirrored(self, call: Call) -> bool:
        """A double speaks of the ranks of the bid that it doubles."""
        bid = self.state.auction.bid if call is DOUBLE else call
        return bid.strain.reversed if isinstance(bid, Bid) else self.state.mirrored

    def _other_way_up(self, call: Call, meaning: Meaning) -> HandSet:
        """A side's first word is in the hand's stronger ranking, so a pass has nothing to say in either."""
        passing = self.rules(not meaning.mirrored).meaning(PASS)
        if passing is None or call is DOUBLE or (isinstance(call, Bid) and call.strain.nullo):
            return ANY_HAND
        weaker = 0 if call is PASS else handsets.between("hcp", 0, round(handsets.ranges_of(meaning.likely).mean))
        return passing.likely | weaker

    def _meaning(self, call: Call) -> Meaning:
        if self.system.card.is_own_methods:
            return loose_meaning(self.state, call)
        rules = self.rules(self.is_mirrored(call))
        twin = Bid(call.level, Strain(call.strain.trump)) if isinstance(call, Bid) and call.strain.reversed else call
        ruled = rules.meaning(twin)
        if isinstance(call, Bid) and self.state.changes_ranking(call) and not (ruled and ruled.alertable):
            return change_of_ranking(self.state, call)
        if ruled is None:
            natural = natural_meaning(self.state, call)
            return replace(natural, likely=natural.likely & rules.undecided() or natural.likely)
        if call is PASS and any(choice[0].call is PASS and choice[0].rule.judged for choice in rules.choices):
            return replace(ruled, likely=ruled.likely & natural_meaning(self.state, call).likely or ruled.likely)
        return ruled


def read_auction(system: System, view: View, place: int | None = None) -> Reading:
    """The reading of a partnership auction, or of its first `place` calls. No hand is looked at.

    Each side is read by its own card, and by `system` if it has none.
    """
    auction = view.board.auction
    if not view.board.rules.bids_by_system:
        raise IllegalError("a bidding system needs fixed partners who bid, and this game has none")
    start = type(auction).start(auction.strains, auction.dealer)
    systems = tuple(system if (card := view.card_of(seat)) is None else system_of(card) for seat in SEATS)
    return read_calls(systems, ScoreState.of(view), start, auction.calls[:place])


def read_calls(systems: tuple[System, ...], score: ScoreState, start: Auction, calls: tuple[Call, ...]) -> Reading:
    # The longest auctions have hundreds of calls, so the cache is filled from the front, and not by deep recursion.
    for made in range(0, len(calls), 50):
        _read(systems, score, start, calls[:made])
    return _read(systems, score, start, calls)


@lru_cache(maxsize=512)
def _read(systems: tuple[System, ...], score: ScoreState, start: Auction, calls: tuple[Call, ...]) -> Reading:
    if not calls:
        return Reading(systems, AuctionState(score, start))
    before = _read(systems, score, start, calls[:-1])
    return Reading(systems, before.state.after(calls[-1], before.meaning(calls[-1])))
