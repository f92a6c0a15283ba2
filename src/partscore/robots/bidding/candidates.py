"""The calls that a hand could honestly make: the one that a rule gives, or those that are left to judgement."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from partscore.agreements.handsets import CountedHand
from partscore.agreements.reading import Reading
from partscore.agreements.turn_rules import NEAR_A_SLAM
from partscore.cards import Hand
from partscore.robots.bidding.common_sense import FEWEST_TRUMPS, CommonSense
from partscore.rules import DOUBLE, NULLO, PASS, Bid, Call, Rules

_A_GOOD_FIT = 8.5
_LOW_POINTS_TO_PREFER_A_NULLO = 15


class Candidates:
    def __init__(self, reading: Reading, hand: Hand, rules: Rules) -> None:
        self.reading, self.state, self.rules = reading, reading.state, rules
        self.hands = [CountedHand.of(hand, mirrored) for mirrored in ((False, True) if rules.reversed else (False,))]
        """With aces high, and then with twos high if the game has reversed bids."""
        self.low_points = hand.mirrored().hcp
        self._sense = CommonSense(reading, self.hands)

    def calls(self) -> list[Call]:
        """At least one, and all legal."""
        if (ruled := self.ruled) is not None:
            return list(dict.fromkeys([ruled, *self._rivals(ruled)]))
        calls = list(self.honest())
        if not any(map(self._is_modest, calls)):
            calls += self._last_resorts(calls)
        return list(dict.fromkeys(calls))

    @cached_property
    def ruled(self) -> Call | None:
        """The call of the first rule that fits, unless that rule leaves it to judgement."""
        state = self.state
        call = self._ruled_with(state.mirrored)
        if not self.rules.reversed or state.our_actions:
            return call
        other = self._ruled_with(not state.mirrored)
        stronger = self.hands[not state.mirrored].hcp > self.hands[state.mirrored].hcp
        has_no_better = call in (None, PASS) or (isinstance(call, Bid) and call.strain.nullo)
        return other if isinstance(other, Bid) and not other.strain.nullo and (has_no_better or stronger) else call

    def is_expected(self, call: Call) -> bool:
        """Whether the table would take this call to show just such a hand."""
        meaning = self.reading.meaning(call)
        hand = self.hands[meaning.mirrored]
        return (
            (call is not PASS or self.state.may_pass) and bool(meaning.likely & hand.cell) and meaning.describes(hand)
        )

    def _ruled_with(self, mirrored: bool) -> Call | None:
        option = self.reading.rules(mirrored).first_fit(self.hands[mirrored])
        if option is None or option.rule.judged:
            return None
        call = option.call
        if isinstance(call, Bid) and mirrored:
            return Bid(call.level, call.strain.twin())
        return call if self.reading.is_mirrored(call) == mirrored else None

    def _rivals(self, ruled: Call) -> Iterator[Call]:
        """A rule counts points, for ordinary bridge at love score. Another game, or a good fit, may change matters."""
        state, meaning = self.state, self.reading.meaning(ruled)
        is_answer = (state.forced and state.in_artificial_bid) or state.asked_to_take_out
        if state.known[state.partner].has_acted and not is_answer:
            if state.has_part_score:
                slam_is_near = self._sense.points(state.mirrored) >= NEAR_A_SLAM and not meaning.forcing
                yield from self.honest() if slam_is_near else filter(self._stops_in_game, self.honest())
            bid = state.auction.bid if ruled is PASS and state.is_ours else ruled
            if state.score.pays_by_level and isinstance(bid, Bid) and bid.level > 1 and not meaning.forcing:
                yield from self.honest()
            first = state.our_actions[0]
            has_pre_empted = first.seat == state.seat and "pre-empt" in first.meaning.flags
            if ruled is PASS and state.is_theirs and not has_pre_empted:
                yield from filter(self._competes_with_a_fit, self.honest())
        if self.rules.reversed and state.our_actions and not is_answer and not meaning.artificial:
            yield from (call for call in self.honest() if isinstance(call, Bid) and state.changes_ranking(call))
        is_settled = is_answer or (isinstance(ruled, Bid) and ruled.strain.nullo)
        if self.rules.nullos and self.low_points >= _LOW_POINTS_TO_PREFER_A_NULLO and not is_settled:
            cheapest = state.auction.cheapest(NULLO)
            yield from (call for call in self.honest() if call == cheapest)
        if ruled is PASS and (self.rules.nullos or self.rules.reversed):
            for call in self.honest():
                if isinstance(call, Bid) and (call.strain.nullo or call.strain.reversed != state.mirrored):
                    yield call

    def _competes_with_a_fit(self, call: Call) -> bool:
        if not isinstance(call, Bid) or self.reading.meaning(call).forcing:
            return False
        return self._sense.trumps(call.strain) >= _A_GOOD_FIT

    def _stops_in_game(self, call: Call) -> bool:
        state = self.state
        bid = state.auction.bid if call is PASS and state.is_ours else call
        return isinstance(bid, Bid) and state.is_cheap_game(bid) and not self.reading.meaning(call).forcing

    def honest(self) -> Iterator[Call]:
        """Whether or not a rule gives another."""
        for call in self._sensible():
            meaning = self.reading.meaning(call)
            if meaning.describes(self.hands[meaning.mirrored]) and not self._sense.rules_out(call):
                yield call

    def _sensible(self) -> Iterator[Call]:
        state = self.state
        if state.may_pass and (not state.in_artificial_bid or self._sense.may_play_the_reply()):
            yield PASS
        if state.auction.allows(DOUBLE):
            yield DOUBLE
        for strain, cheapest in state.cheapest.items():
            levels = {cheapest, cheapest + 1, state.game_level(strain), 6, 7}
            if strain.trump is None or state.score.pays_by_level:
                levels |= {4, 5} if strain.nullo or state.score.pays_by_level else {4}
            top = min(7, max(self._sense.highest_level(strain), cheapest))
            yield from (Bid(level, strain) for level in sorted(levels) if cheapest <= level <= top)

    def _is_modest(self, call: Call) -> bool:
        """Whether the hand can make this call without overreaching."""
        if not isinstance(call, Bid):
            return call is PASS or self.state.is_pass_forcing
        meaning, level = self.reading.meaning(call), self.state.cheapest[call.strain]
        if meaning.flags & {"asks-aces", "asks-kings"}:
            return False
        return call.level == level or bool(meaning.likely & self.hands[meaning.mirrored].cell and call.level < 6)

    def _last_resorts(self, honest: list[Call]) -> list[Call]:
        """No sensible call is safe. Take one that is true of the hand, or failing that the cheapest playable bid."""
        state, reading = self.state, self.reading
        strains = [strain for strain in state.cheapest if not strain.nullo and strain.reversed == state.mirrored]
        bids = [Bid(level, strain) for strain in strains if (level := state.cheapest[strain]) <= 7]
        natural = [bid for bid in bids if not reading.meaning(bid).artificial]
        playable = [
            bid for bid in natural if bid.strain.trump is None or self._sense.trumps(bid.strain) >= FEWEST_TRUMPS
        ]
        hand = self.hands[state.mirrored]
        true = [bid for bid in natural if reading.meaning(bid).describes(hand)]
        found = [*reading.last_resorts, *(bid for bid in true if bid in playable)]
        safe = [bid for bid in found if not self._sense.lacks_aces(bid, reading.meaning(bid))]
        if found or honest:
            return [*(safe or ([] if honest else found))]
        return [*(true or playable or natural or bids)] or [PASS]
