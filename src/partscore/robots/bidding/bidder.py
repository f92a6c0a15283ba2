"""Choosing a call. Rules decide the clear cases, and a simulation decides among the calls that a close hand fits."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from partscore.cards import SUITS
from partscore.games import View
from partscore.robots.bidding.book import Option
from partscore.robots.bidding.handsets import Counted
from partscore.robots.bidding.plans import Plans
from partscore.robots.bidding.reading import Reading, read_auction
from partscore.robots.bidding.system import System
from partscore.robots.judgement.simulation import Simulation
from partscore.robots.player import Advice
from partscore.rules import DOUBLE, PASS, Bid, Call, Strain

MARGINS = {
    "bid": 0.5,
    "direct": 1.0,
    "forcing": 0.5,
    "artificial": 0.5,
    "double": 4.0,
    "unusual": 2.5,
    "overruling": 4.0,
}
"""By how much, in tens of points, each kind of call must look better than passing. The simulation sees too much."""


@dataclass(frozen=True)
class Bidder:
    """The auction of a partnership game, by a system. The same view, seed and effort give the same call."""

    system: System
    seed: int = 0
    effort: float = 1.0

    def advise(self, view: View) -> Advice:
        reading = read_auction(self.system, view)
        call, why = _Turn(self, view, reading).choose()
        return Advice(call, why, str(reading.meaning(call)))

    def meaning(self, view: View, call: Call, place: int | None = None) -> str | None:
        """What `call` would mean after the first `place` calls, by default all. None if it could not be made."""
        reading = read_auction(self.system, view, place)
        return str(reading.meaning(call)) if reading.position.auction.allows(call) else None


class _Turn:
    def __init__(self, bidder: Bidder, view: View, reading: Reading) -> None:
        self.bidder, self.view, self.reading, self.position = bidder, view, reading, reading.position
        self.rankings = (False, True) if view.board.rules.reversed else (False,)
        self.hands = [Counted.of(view.board.hand, mirrored) for mirrored in self.rankings]

    def choose(self) -> tuple[Call, str]:
        ruled = self._ruled()
        calls = list(self._honest_calls()) if ruled is None else self._with_rivals(ruled)
        if not calls:
            calls = list(self._least_bad_calls())
        if len(calls) == 1:
            return calls[0], self._described(calls[0])
        worths = self._worths(calls)
        call = max(calls, key=lambda call: worths[call] - self._margin(call))
        meaning = self.reading.meaning(call)
        figures = "" if meaning.artificial or "take-out" in meaning.flags else self.simulation.why(call)
        return call, f"{self._described(call)}; {figures or 'it leaves room to find the best contract'}"

    @cached_property
    def simulation(self) -> Simulation:
        return Simulation(self.view, self.reading.all_shown, self.bidder.seed, self.bidder.effort)

    def _ruled(self) -> Call | None:
        """The call of the first rule that fits, unless that rule leaves it to judgement."""
        position = self.position
        call = self._ruled_with(position.mirrored)
        if len(self.rankings) == 1 or position.our_actions:
            return call
        other = self._ruled_with(not position.mirrored)
        stronger = self.hands[not position.mirrored].hcp > self.hands[position.mirrored].hcp
        return other if isinstance(other, Bid) and (call in (None, PASS) or stronger) else call

    def _ruled_with(self, mirrored: bool) -> Call | None:
        option: Option | None = self.reading.page(mirrored).first_fit(self.hands[mirrored])
        if option is None or option.rule.judged:
            return None
        call = option.call
        if isinstance(call, Bid) and mirrored:
            return Bid(call.level, call.strain.twin())
        return call if self.reading.is_mirrored(call) == mirrored else None

    def _with_rivals(self, ruled: Call) -> list[Call]:
        """A rule is written for ordinary bridge at love score. Where the game is otherwise, judgement may differ."""
        position, meaning = self.position, self.reading.meaning(ruled)
        rules, rivals = self.view.board.rules, []
        is_answer = (position.forced and position.stranded) or position.asked_to_take_out
        if position.known[position.partner].has_acted and not is_answer:
            if position.has_part_score:
                rivals += [call for call in self._honest_calls() if self._stops_in_game(call)]
            bid = position.auction.bid if ruled is PASS and position.is_ours else ruled
            if isinstance(bid, Bid) and bid.level >= 3 and not meaning.forcing and not position.is_game(bid):
                rivals += self._honest_calls() if position.game_level(Strain()) > 3 else []
        if ruled is PASS and (rules.nullos or rules.reversed):
            rivals += [
                call
                for call in self._honest_calls()
                if isinstance(call, Bid) and (call.strain.nullo or call.strain.reversed != position.mirrored)
            ]
        return list(dict.fromkeys([ruled, *rivals]))

    def _stops_in_game(self, call: Call) -> bool:
        position = self.position
        bid = position.auction.bid if call is PASS and position.is_ours else call
        return isinstance(bid, Bid) and position.is_cheap_game(bid) and not self.reading.meaning(call).forcing

    def _honest_calls(self) -> Iterator[Call]:
        for call in self._sensible_calls():
            meaning = self.reading.meaning(call)
            if meaning.kept_by(self.hands[meaning.mirrored]) and not self._is_far_fetched(call):
                yield call

    def _sensible_calls(self) -> Iterator[Call]:
        position = self.position
        bid = position.auction.bid
        if position.may_pass and (not position.stranded or (bid is not None and self._cards_in(bid.strain) >= 7.5)):
            yield PASS
        if position.auction.allows(DOUBLE):
            yield DOUBLE
        for strain, cheapest in position.cheapest.items():
            game = position.game_level(strain)
            levels = {cheapest, cheapest + 1, game, 6, 7} | ({4} if strain.nullo or strain.trump is None else set())
            points = self.hands[strain.reversed].hcp + position.partners_hand(strain.reversed).mean
            top = 7 if strain.nullo or points >= 30 else 6 if points >= 25 else 5 if points >= 17 else 4
            top = min(7, max(top, cheapest))
            yield from (Bid(level, strain) for level in sorted(levels) if cheapest <= level <= top)

    def _cards_in(self, strain: Strain) -> float:
        """Between us, on average."""
        suit = strain.trump
        return 0 if suit is None else self.hands[0].lengths[suit] + self.position.partners.lengths[suit]

    def _is_far_fetched(self, call: Call) -> bool:
        """Calls that need no simulation to dismiss them."""
        meaning, position = self.reading.meaning(call), self.position
        points = self.hands[meaning.mirrored].hcp + position.partners_hand(meaning.mirrored).mean
        bid = position.auction.bid
        if call is DOUBLE and bid is not None and not bid.strain.nullo and "take-out" not in meaning.flags:
            trumps = 0 if bid.strain.trump is None else self.hands[0].lengths[bid.strain.trump]
            their_bid_stands = (
                position.is_last_chance or position.game_level(bid.strain, position.opponents[0]) <= bid.level
            )
            if position.standing is None or position.standing.meaning.forcing or position.standing.meaning.artificial:
                return True
            return points + max(0, 2 * trumps - 6) < 23 - 2 * bid.level + (0 if their_bid_stands else 3)
        if not isinstance(call, Bid) or call.strain.nullo:
            return False
        if meaning.flags & {"asks-aces", "slam-try"}:
            return points < 26 or not position.known[position.partner].has_acted
        if meaning.artificial and not meaning.named and "invites" not in meaning.flags:
            return call.level > min(3, position.cheapest[call.strain])
        if call.strain.trump is None and points < 15 + 2 * min(call.level, 3) and position.may_pass:
            return True
        if position.is_theirs and call.level > 4 and self._cards_in(call.strain) < 8.5 and points < 24:
            return True
        return not meaning.forcing and call.strain.trump is not None and self._cards_in(call.strain) < 6.5

    def _least_bad_calls(self) -> Iterator[Call]:
        """Partner has forced, and no call describes the hand: the cheapest bids that could be played."""
        bids = [
            Bid(level, strain)
            for strain, level in self.position.cheapest.items()
            if level <= 7 and not strain.nullo and strain.reversed == self.position.mirrored
        ]
        natural = [bid for bid in bids if not self.reading.meaning(bid).artificial]
        playable = [bid for bid in natural if bid.strain.trump is None or self._cards_in(bid.strain) >= 6.5]
        yield from playable or natural or bids
        if not bids:
            yield PASS

    def _worths(self, calls: list[Call]) -> dict[Call, float]:
        """In tens of points, whatever the sheet's own unit."""
        worths: dict[Call, float] = {}
        for mirrored in self.rankings:
            meanings = {call: meaning for call in calls if (meaning := self.reading.meaning(call)).mirrored == mirrored}
            plans = Plans(self.position, self.simulation, mirrored)
            plans.prepare(meanings)
            worths |= {call: plans.worth(call, meaning) / self.simulation.point for call, meaning in meanings.items()}
        return worths

    def _margin(self, call: Call) -> float:
        meaning, position = self.reading.meaning(call), self.position
        if call is PASS:
            return 0
        margin = MARGINS["double" if call is DOUBLE and "take-out" not in meaning.flags else "bid"]
        if meaning.forcing and isinstance(call, Bid):
            margin += MARGINS["forcing"] + MARGINS["artificial"] * meaning.artificial + 0.2 * call.level
        margin += MARGINS["direct"] * (position.is_theirs and not position.is_last_chance)
        margin += MARGINS["unusual"] * (not meaning.likely & self.hands[meaning.mirrored].cell)
        bid = position.auction.bid
        return margin + MARGINS["overruling"] * (position.is_ours and bid is not None and position.is_game(bid))

    def _described(self, call: Call) -> str:
        meaning = self.reading.meaning(call)
        hand = self.hands[meaning.mirrored]
        lengths = " ".join(f"{suit.symbol}{hand.lengths[suit]}" for suit in reversed(SUITS))
        return f"{hand.hcp} {'reversed ' * meaning.mirrored}point{'s' * (hand.hcp != 1)}, with suit lengths {lengths}"
