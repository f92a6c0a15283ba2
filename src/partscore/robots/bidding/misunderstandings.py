"""Bids that a simulation may like, and that a partner would misread or resent. A robot does not weigh them."""

from partscore.agreements.aces import partners_count
from partscore.agreements.handsets import CountedHand, HoldingTest
from partscore.agreements.meaning import Meaning
from partscore.agreements.state import AuctionState
from partscore.cards import SUITS, Suit
from partscore.rules import PASS, Bid, Strain

FIT, LONG_SUIT, STRONG = 8, 6, 19
_POINTS_FOR_A_BLIND_GRAND, _POINTS_TO_TRY_ABOVE_GAME, _POINTS_TO_BYPASS_3NT, _POINTS_TO_COMPETE_IN_2NT = 36, 30, 28, 22
"""Between us, on average."""
_A_LIMIT_BID = 4
"""It spans at most this many points."""
ALL_ACES = HoldingTest("ace", SUITS, (len(SUITS),))


def has_a_sure_fit(state: AuctionState, hand: CountedHand, suit: Suit) -> bool:
    return hand.lengths[suit] + state.partners.shortest[suit] >= FIT


def would_alarm(state: AuctionState, hand: CountedHand, bid: Bid, meaning: Meaning) -> bool:
    """`hand` is counted in the ranking that the bid speaks of."""
    return _WeighedBid(state, hand, bid, meaning).would_alarm()


class _WeighedBid:
    def __init__(self, state: AuctionState, hand: CountedHand, bid: Bid, meaning: Meaning) -> None:
        self.state, self.hand, self.bid, self.meaning = state, hand, bid, meaning
        self.points = hand.hcp + state.partners_hand(meaning.mirrored).mean
        self.is_jump = bid.level > state.cheapest[bid.strain]
        self.is_over_our_game = state.is_ours and state.is_at_game and state.may_pass

    def would_alarm(self) -> bool:
        state, bid, meaning = self.state, self.bid, self.meaning
        has_passed_too = len(state.history) >= 4 and [made.call for made in state.history[-4::2]] == [PASS, PASS]
        if self.is_jump and state.is_game(bid) and has_passed_too:
            return True
        if self.is_jump and bid.level > 4 and state.is_doubled_for_penalty:
            return True
        if bid.level == 7 and state.may_pass and partners_count(state) is None:
            return not ALL_ACES.passes(self.hand.holdings) and self.points < _POINTS_FOR_A_BLIND_GRAND
        if (bid.level > 5 or "asks-aces" in meaning.flags) and self._has_left_it_to_partner():
            return True
        if meaning.named:
            return False
        if meaning.artificial:
            return self._is_a_rash_convention()
        is_free = state.may_pass and not state.asked_to_take_out
        if (suit := bid.strain.trump) is None:
            if self.is_jump and not state.known[state.partner].has_acted and max(self.hand.lengths) < LONG_SUIT:
                return self.hand.hcp < STRONG
            return is_free and state.is_theirs and bid.level == 2 and self.points < _POINTS_TO_COMPETE_IN_2NT
        return self._would_be_misread(suit) or (is_free and self._is_a_stray_suit(suit))

    def _has_left_it_to_partner(self) -> bool:
        """Whether this hand's strength is known, and partner has chosen a game without asking for its opinion."""
        state, partners = self.state, self.state.partners_call
        if not self.is_over_our_game or partners is None or state.in_artificial_bid:
            return False
        is_asked = "slam-try" in partners.meaning.flags or partners_count(state) is not None
        return state.mine.high - state.mine.low < _A_LIMIT_BID and not is_asked

    def _is_a_rash_convention(self) -> bool:
        state, flags = self.state, self.meaning.flags
        if "slam-try" in flags:
            return state.is_at_game and self.points < _POINTS_TO_TRY_ABOVE_GAME
        if "invites" in flags:
            return state.in_artificial_bid
        return not state.our_actions and self.hand.hcp < STRONG

    def _would_be_misread(self, suit: Suit) -> bool:
        """Many play an undiscussed jump or four of a minor as a convention, and any of them as a slam try."""
        state, bid, hand = self.state, self.bid, self.hand
        if not state.our_actions or bid.strain.reversed != state.mirrored:
            return False
        if (chosen := self._partners_own_game()) is not None and bid.level < 6:
            return suit not in (chosen, state.trumps)
        if self.is_over_our_game and state.is_in_no_trump and state.is_game(bid) and bid.level < 6:
            return hand.lengths[suit] < 5 and not has_a_sure_fit(state, hand, suit)
        if bid.level == 4 and not suit.is_major and not state.their_suits and state.trumps is None:
            may_play_3nt = state.is_in_no_trump or state.cheapest[Strain(None, bid.strain.reversed)] == 3
            if may_play_3nt and self.points < _POINTS_TO_BYPASS_3NT and min(hand.lengths) > 0:
                return True
        if suit in state.our_suits or state.is_game(bid) or state.asked_to_take_out:
            return False
        has_a_major = any(major in state.our_suits and has_a_sure_fit(state, hand, major) for major in SUITS[2:])
        if has_a_major and (bid.level > 3 or not self.meaning.forcing):
            return True
        return self.is_jump and (bid.level > 3 or "invites" not in self.meaning.flags)

    def _partners_own_game(self) -> Suit | None:
        """The trumps, if we are in game in a long suit of partner's."""
        state, standing = self.state, self.state.auction.bid
        if not self.is_over_our_game or state.in_artificial_bid or standing is None or standing.strain.trump is None:
            return None
        return standing.strain.trump if state.partners.lengths[standing.strain.trump] >= LONG_SUIT else None

    def _is_a_stray_suit(self, suit: Suit) -> bool:
        """Partner would take their suit, or a new one this high, as a force or as agreeing their own."""
        state, bid = self.state, self.bid
        if suit in state.our_suits:
            return False
        is_rescue = state.is_ours and not self.meaning.forcing and not state.auction.doubles and not state.is_game(bid)
        return suit in state.their_suits or (is_rescue and bid.level > 2 and self.hand.lengths[suit] < bid.level + 3)
