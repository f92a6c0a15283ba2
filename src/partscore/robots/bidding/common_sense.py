"""The calls that need no simulation to dismiss them.

The limits are rules of thumb, set well below the textbook's figures so that judgement keeps every close decision.
"""

from __future__ import annotations

from partscore.agreements.aces import missing, partners_count
from partscore.agreements.handsets import CountedHand
from partscore.agreements.meaning import NOTHING, Meaning
from partscore.agreements.reading import Reading
from partscore.cards import SUITS, Suit
from partscore.robots.bidding.misunderstandings import ALL_ACES, FIT, LONG_SUIT, STRONG, has_a_sure_fit, would_alarm
from partscore.rules import DOUBLE, PASS, Bid, Call, Strain

FEWEST_TRUMPS = 6.5
"""Between us on average, for a contract by choice."""
_FEWEST_TRUMPS_WHEN_ASKED = 6
_LIKELY_FIT = 7.5
_SELF_SUFFICIENT_SUIT = 7
_MOST_CHANGES = 2
"""Of ranking: a proposal, and going back."""
_POINTS_AFTER_A_NULLO = 22
"""Between us, for any other strain above the two level."""
_POINTS_A_SPARE_TRUMP = 1.5
_POINTS_FOR_LEVEL = {7: 30, 6: 26, 5: 19}
"""Between us, counting spare trumps, before a jump to that level is worth weighing."""
_POINTS_FOR_A_MINOR_GAME = 23
_POINTS_FOR_A_SLAM_TRY = 29
_POINTS_FOR_NO_TRUMP = {1: 17, 2: 19, 3: 21, 4: 24, 5: 27}
_POINTS_A_TRICK = 3
"""In competition a trump is worth a trick, by the law of total tricks, and so are three points."""
_POINTS_TO_COMPETE = 16
"""With eight trumps, at the three level."""
_POINTS_TO_DOUBLE_ALONE, _POINTS_TO_DOUBLE_A_SLAM = 15, 9
_POINTS_TO_DOUBLE_AT_ONE = 22
"""Between us. Each level higher needs two fewer, and each trump past the third counts as two."""


class CommonSense:
    def __init__(self, reading: Reading, hands: list[CountedHand]) -> None:
        self.reading, self.state, self.hands = reading, reading.state, hands

    def points(self, mirrored: bool) -> float:
        """Our high-card points, on average."""
        return self.hands[mirrored].hcp + self.state.partners_hand(mirrored).mean

    def trumps(self, strain: Strain) -> float:
        """Between us, on average."""
        suit = strain.trump
        return 0 if suit is None else self.hands[0].lengths[suit] + self.state.partners.lengths[suit]

    def highest_level(self, strain: Strain) -> int:
        points = self.points(strain.reversed) + _POINTS_A_SPARE_TRUMP * max(0, self.trumps(strain) - FIT)
        return next((level for level, needed in _POINTS_FOR_LEVEL.items() if strain.nullo or points >= needed), 4)

    def may_play_the_reply(self) -> bool:
        """Whether partner's artificial bid happens to be in our own suit, as a reply to Blackwood may be."""
        bid = self.state.auction.bid
        if bid is None or bid.strain.trump is None:
            return False
        enough = _LIKELY_FIT if partners_count(self.state) is None else FEWEST_TRUMPS
        return bid.strain.trump == self.state.trumps or (bid.level > 3 and self.trumps(bid.strain) >= enough)

    def rules_out(self, call: Call) -> bool:
        meaning = self.reading.meaning(call)
        if call is DOUBLE:
            if "take-out" in meaning.flags:
                return not meaning.named and self._has_a_clearer_call(meaning.mirrored)
            return self._is_a_wild_double(meaning.mirrored)
        if not isinstance(call, Bid):
            return False
        if call.strain.nullo:
            return self.state.is_doubled_for_penalty
        alarms = would_alarm(self.state, self.hands[meaning.mirrored], call, meaning)
        return alarms or self.lacks_aces(call, meaning) or self._is_a_wild_bid(call, meaning)

    def _has_a_clearer_call(self, mirrored: bool) -> bool:
        """Than an undiscussed take-out double: a long suit to bid, or a major to raise."""
        hand = self.hands[mirrored]
        has_a_rebid = max(hand.lengths) >= LONG_SUIT and hand.hcp < STRONG
        return has_a_rebid or any(has_a_sure_fit(self.state, hand, major) for major in SUITS[2:])

    def lacks_aces(self, bid: Bid, meaning: Meaning) -> bool:
        """Having counted: no slam with two missing, and no thought of seven with one."""
        state = self.state
        if state.is_theirs and bid.level < 7:
            return False
        if (answer := partners_count(state)) is None:
            return bid.level > 5 and self._was_not_answered()
        lacking = missing(state, answer, answer.total(self.hands[state.mirrored].holdings))
        return lacking > 0 if bid.level == 7 or "asks-kings" in meaning.flags else bid.level == 6 and lacking > 1

    def _was_not_answered(self) -> bool:
        """Whether this hand needed aces and asked for them, and partner took the question for something else."""
        state = self.state
        has_asked = any(made.seat == state.seat and "asks-aces" in made.meaning.flags for made in state.our_actions)
        return has_asked and ALL_ACES.total(self.hands[state.mirrored].holdings) < len(SUITS) - 1

    def _is_a_wild_bid(self, bid: Bid, meaning: Meaning) -> bool:
        state, points = self.state, self.points(meaning.mirrored)
        if bid.level > 2 and points < _POINTS_AFTER_A_NULLO and state.has_bid_a_nullo and state.may_pass:
            return True
        if state.changes_ranking(bid) and (meaning.forcing or state.changes_of_ranking >= _MOST_CHANGES):
            return True
        if "sign-off" in meaning.flags and state.in_artificial_bid and partners_count(state) is not None:
            return False
        if meaning.flags & {"asks-aces", "slam-try"}:
            return not self._may_try_for_slam(meaning)
        if state.is_ours and state.is_at_game and not (state.is_game(bid) or state.auction.doubles):
            return state.may_pass and not meaning.forcing
        if meaning.artificial and not meaning.named and "invites" not in meaning.flags:
            answers_a_cue_bid = state.in_artificial_bid and any(
                made.meaning.artificial and isinstance(made.call, Bid) and made.call.strain == bid.strain
                for made in state.our_actions
            )
            return answers_a_cue_bid or bid.level > min(3, state.cheapest[bid.strain])
        if bid.strain.trump is None:
            return points < _POINTS_FOR_NO_TRUMP[min(bid.level, 5)] and state.may_pass
        if bid.strain.trump in state.their_suits and bid.strain.trump not in state.our_suits and not meaning.artificial:
            return not meaning.named
        trumps = self.trumps(bid.strain)
        must_speak = state.asked_to_take_out or state.auction.doubles == 2
        if must_speak and bid.level == state.cheapest[bid.strain]:
            return trumps < _FEWEST_TRUMPS_WHEN_ASKED
        is_leap_in_a_minor = not bid.strain.trump.is_major and bid.level > max(3, state.cheapest[bid.strain])
        if is_leap_in_a_minor and not meaning.named and not state.their_suits and not state.score.pays_by_level:
            # Partner would take a jump to four as a convention.
            return not state.is_game(bid) or points + trumps - FIT < _POINTS_FOR_A_MINOR_GAME
        tricks_short = (bid.level - 3) - (trumps - FIT)
        if state.is_theirs and bid.level > 2 and points < _POINTS_TO_COMPETE + _POINTS_A_TRICK * tricks_short:
            return True
        return not meaning.forcing and trumps < FEWEST_TRUMPS

    def _may_try_for_slam(self, meaning: Meaning) -> bool:
        state, lengths = self.state, self.hands[0].lengths
        for_shape = sum(2 * max(0, 2 - length) + max(0, length - 5) for length in lengths)
        for_shape += sum(2 * max(0, 2 - longest) for longest in state.partners.longest)
        if (
            self.points(meaning.mirrored) + for_shape < _POINTS_FOR_A_SLAM_TRY
            or not state.known[state.partner].has_acted
        ):
            return False
        if "asks-aces" not in meaning.flags or "@gerber" in meaning.flags:
            return True
        # The reply leaves no room to look for a suit.
        suits = SUITS if meaning.trumps is None else (meaning.trumps,)
        return partners_count(state) is None and any(
            self._would_do_as_trumps(suit) and self._could_stop_in(suit, meaning) for suit in suits
        )

    def _could_stop_in(self, suit: Suit, asking: Meaning) -> bool:
        """Whether every reply to Blackwood that leaves two missing is no higher than five of this suit."""
        state, holdings = self.state, self.hands[asking.mirrored].holdings
        asked = state.after(Bid(4, Strain(None, asking.mirrored)), asking).after(PASS, Meaning((("", NOTHING),)))
        replies = Reading(self.reading.systems, asked)
        for higher in SUITS[suit + 1 :]:
            for test in replies.meaning(Bid(5, Strain(higher, asking.mirrored))).promise.tests:
                total = len(SUITS) + (test.king_of is not None)
                if test.measure == "ace" and total - test.total(holdings) - min(test.values) > 1:
                    return False
        return True

    def _would_do_as_trumps(self, suit: Suit) -> bool:
        held, state = self.hands[0].lengths[suit], self.state
        is_own = held >= _SELF_SUFFICIENT_SUIT and suit in state.known[state.seat].suits
        return suit == state.trumps or is_own or has_a_sure_fit(state, self.hands[0], suit)

    def _is_a_wild_double(self, mirrored: bool) -> bool:
        state, hand = self.state, self.hands[mirrored]
        bid, standing = state.auction.bid, state.standing
        assert bid is not None
        assert standing is not None
        if bid.strain.nullo or not state.may_pass:
            return False
        if standing.meaning.forcing or standing.meaning.artificial:
            return True
        if bid.strain.trump is not None and not state.is_at_game and hand.lengths[bid.strain.trump] < 6 - bid.level:
            return True
        for_trumps = 0 if bid.strain.trump is None else 2 * max(0, hand.lengths[bid.strain.trump] - 3)
        if not state.our_actions:
            return hand.hcp + for_trumps < (_POINTS_TO_DOUBLE_A_SLAM if bid.level > 5 else _POINTS_TO_DOUBLE_ALONE)
        # While they may bid on, a double warns them.
        may_go_on = not state.is_last_chance and not state.is_at_game
        return self.points(mirrored) + for_trumps < _POINTS_TO_DOUBLE_AT_ONE - 2 * (bid.level - 1 - may_go_on)
