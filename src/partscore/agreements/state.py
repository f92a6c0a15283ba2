"""An auction as the table understands it: what each seat has shown, and what is forcing."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from partscore.agreements.handsets import ANY_HAND, HandRanges, HandSet, HoldingTest, ranges_of, shapes_of
from partscore.agreements.meaning import Meaning
from partscore.cards import SEATS, SUITS, Seat, Suit
from partscore.games import View
from partscore.rules import PASS, Auction, Bid, Call, Contract, Strain
from partscore.scoring import Scale

CHANGE = "@change-of-ranking"


class ScoreState(NamedTuple):
    """What the score sheet means for the bidding. All of it is public."""

    vulnerable: frozenset[Seat]
    scale: Scale
    needs: tuple[int, ...]
    """What each seat's side still needs below the line for game."""

    @property
    def pays_by_level(self) -> bool:
        """Whether each level bid is worth more than the last, as at Brint, even where no game or slam is at stake."""
        return self.scale.rewards_every_level

    @classmethod
    def of(cls, view: View) -> ScoreState:
        sheet = view.sheet
        return cls(view.board.vulnerable, sheet.scoring.scale, tuple(sheet.needs(view.name(seat)) for seat in SEATS))


@lru_cache(maxsize=1024)
def _level_worth(scale: Scale, needs: int, strain: Strain) -> int:
    return next((level for level in range(1, 6) if scale.trick_score(Contract(level, strain)) >= needs), 5)


class ExplainedCall(NamedTuple):
    seat: Seat
    call: Call
    meaning: Meaning


@dataclass(frozen=True)
class ShownHand:
    """What one seat's calls add up to. Each pair is for aces high, and then for twos high."""

    hands: tuple[HandSet, HandSet] = (ANY_HAND, ANY_HAND)
    tests: tuple[tuple[bool, HoldingTest], ...] = ()
    suits: tuple[Suit, ...] = ()
    """Those that it has bid or shown, in order."""
    has_acted: bool = False

    def ranges(self, mirrored: bool) -> HandRanges:
        return ranges_of(self.hands[mirrored] & shapes_of(self.hands[not mirrored]) or self.hands[mirrored])

    def without_strength(self) -> ShownHand:
        """Partner has passed a forcing opening, so perhaps they play it as weak. Only its shape is believed."""
        natural, mirrored = self.hands
        return replace(self, hands=(shapes_of(natural), shapes_of(mirrored)), tests=())

    def after(self, call: Call, meaning: Meaning) -> ShownHand:
        before, (promised, passed, _) = self.hands[meaning.mirrored], meaning.promise
        # People depart from the system. When two calls disagree, believe the later one, unless it is only a pass.
        now = before & meaning.likely or before & promised or (before if call is PASS else promised) or before
        other = self.hands[not meaning.mirrored] & meaning.other_way_up or self.hands[not meaning.mirrored]
        hands = (other, now) if meaning.mirrored else (now, other)
        tests = self.tests + tuple((meaning.mirrored, test) for test in passed)
        if call is PASS:
            return replace(self, hands=hands, tests=tests)
        natural = isinstance(call, Bid) and not meaning.artificial and call.strain.trump
        shortest = ranges_of(now).shortest
        shown = [suit for suit in SUITS if suit is natural or shortest[suit] >= 4 + ("take-out" in meaning.flags)]
        return ShownHand(hands, tests, tuple(dict.fromkeys([*self.suits, *shown])), True)


@dataclass(frozen=True)
class AuctionState:
    """The auction so far. "We" are the side whose turn it is."""

    score: ScoreState
    auction: Auction
    history: tuple[ExplainedCall, ...] = ()
    known: tuple[ShownHand, ...] = (ShownHand(),) * len(SEATS)

    def after(self, call: Call, meaning: Meaning) -> AuctionState:
        known, made = list(self.known), (*self.history, ExplainedCall(self.seat, call, meaning))
        known[self.seat] = known[self.seat].after(call, meaning)
        if call is PASS and self.forced and len(self.our_actions) == 1:
            known[self.partner] = known[self.partner].without_strength()
        return AuctionState(self.score, self.auction.after(call), made, tuple(known))

    @property
    def seat(self) -> Seat:
        return self.auction.speaker

    @cached_property
    def partner(self) -> Seat:
        return next(
            seat for pair in self.auction.partnerships if self.seat in pair for seat in pair if seat != self.seat
        )

    @cached_property
    def opponents(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in SEATS if seat not in (self.seat, self.partner))

    @cached_property
    def since_opening(self) -> tuple[ExplainedCall, ...]:
        return self.history[
            next((at for at, made in enumerate(self.history) if made.call is not PASS), len(self.history)) :
        ]

    @cached_property
    def our_actions(self) -> tuple[ExplainedCall, ...]:
        return tuple(made for made in self.history if made.call is not PASS and made.seat not in self.opponents)

    @cached_property
    def partners_call(self) -> ExplainedCall | None:
        return self.history[-2] if len(self.history) > 1 else None

    @cached_property
    def standing(self) -> ExplainedCall | None:
        """The last bid."""
        return next((made for made in reversed(self.history) if isinstance(made.call, Bid)), None)

    @property
    def is_ours(self) -> bool:
        return self.auction.bidder in (self.seat, self.partner)

    @property
    def is_theirs(self) -> bool:
        return self.auction.bidder in self.opponents

    @property
    def is_last_chance(self) -> bool:
        """Whether a pass would end the auction."""
        return self.auction.passes == 2 + (self.auction.bid is None)

    @property
    def has_passed(self) -> bool:
        """Whether the speaker passed when free to open."""
        return len(self.history) - len(self.since_opening) > (self.seat - self.auction.dealer) % len(SEATS)

    @cached_property
    def mirrored(self) -> bool:
        """Whether our side is talking of its low cards. Until it has spoken, it follows the standing bid."""
        last = self._offers[-1] if self._offers else self.standing
        return last is not None and last.meaning.mirrored

    @cached_property
    def _offers(self) -> list[ExplainedCall]:
        return [made for made in self.our_actions if "penalty" not in made.meaning.flags]

    @property
    def has_bid_a_nullo(self) -> bool:
        """Either of us."""
        return any(isinstance(made.call, Bid) and made.call.strain.nullo for made in self.our_actions)

    def changes_ranking(self, bid: Bid) -> bool:
        """Whether our side has settled on aces or twos, and this bid is in the other."""
        last = self._offers[-1].call if self._offers else None
        is_after_a_nullo = isinstance(last, Bid) and last.strain.nullo
        return last is not None and not (is_after_a_nullo or bid.strain.nullo) and bid.strain.reversed != self.mirrored

    @cached_property
    def changes_of_ranking(self) -> int:
        return sum(CHANGE in made.meaning.flags for made in self.our_actions)

    @property
    def is_over_the_other_ranking(self) -> bool:
        return self.is_theirs and self.auction.bid is not None and self.changes_ranking(self.auction.bid)

    @cached_property
    def our_suits(self) -> tuple[Suit, ...]:
        return tuple(dict.fromkeys(self.known[self.seat].suits + self.known[self.partner].suits))

    @cached_property
    def their_suits(self) -> tuple[Suit, ...]:
        theirs = {suit for seat in self.opponents for suit in self.known[seat].suits}
        ours = {suit for suit in self.our_suits if max(self.mine.shortest[suit], self.partners.shortest[suit]) >= 5}
        return tuple(sorted(theirs - ours))

    @cached_property
    def unbid(self) -> tuple[Suit, ...]:
        return tuple(suit for suit in SUITS if suit not in self.our_suits and suit not in self.their_suits)

    @cached_property
    def mine(self) -> HandRanges:
        return self.known[self.seat].ranges(self.mirrored)

    @cached_property
    def partners(self) -> HandRanges:
        return self.known[self.partner].ranges(self.mirrored)

    def partners_hand(self, mirrored: bool) -> HandRanges:
        return self.partners if mirrored == self.mirrored else self.known[self.partner].ranges(mirrored)

    @cached_property
    def trumps(self) -> Suit | None:
        """The suit that we have agreed, by saying so or by showing eight cards between us."""
        for made in reversed(self.our_actions):
            if made.meaning.trumps is not None:
                return made.meaning.trumps
        fits = [suit for suit in self.our_suits if self.mine.shortest[suit] + self.partners.shortest[suit] >= 8]
        return max(fits, default=None)

    @cached_property
    def key_suit(self) -> Suit | None:
        """The suit that a slam enquiry is about: the agreed one, or else the last that we bid naturally."""
        bids = (made.call for made in reversed(self.our_actions) if not made.meaning.artificial)
        suits = (bid.strain.trump for bid in bids if isinstance(bid, Bid) and bid.strain.trump is not None)
        return next(suits, None) if self.trumps is None else self.trumps

    @property
    def has_part_score(self) -> bool:
        return self.score.needs[self.seat] < self.score.scale.game

    def game_level(self, strain: Strain, seat: Seat | None = None) -> int:
        """The level that wins a game on this sheet, for our side unless `seat` is given."""
        return _level_worth(self.score.scale, self.score.needs[self.seat if seat is None else seat], strain)

    def is_game(self, bid: Bid) -> bool:
        return bid.level >= self.game_level(bid.strain)

    @cached_property
    def is_at_game(self) -> bool:
        """Whether the standing bid is a game, for whichever side made it."""
        bid = self.auction.bid
        return bid is not None and bid.level >= self.game_level(bid.strain, self.auction.bidder)

    def is_cheap_game(self, bid: Bid) -> bool:
        """Whether this is a game only because of our part-score."""
        return self.is_game(bid) and bid.level < _level_worth(self.score.scale, self.score.scale.game, bid.strain)

    @cached_property
    def strain_order(self) -> dict[Strain, int]:
        return {strain: order for order, strain in enumerate(self.auction.strains)}

    @cached_property
    def cheapest(self) -> dict[Strain, int]:
        """The lowest level at which each strain can be bid: 8 if it cannot."""
        if (bid := self.auction.bid) is None:
            return dict.fromkeys(self.strain_order, 1)
        return {
            strain: bid.level + (order <= self.strain_order[bid.strain]) for strain, order in self.strain_order.items()
        }

    @cached_property
    def game_forced(self) -> bool:
        """Whether we have promised to reach game, and have not yet. In competition, four of a minor will do."""
        forced = False
        is_contested = any(made.seat in self.opponents and isinstance(made.call, Bid) for made in self.history)
        for made in self.our_actions:
            forced = forced or "game-forcing" in made.meaning.flags
            bid = made.call
            if isinstance(bid, Bid) and (
                bid.level > 4 if made.meaning.artificial else self.is_game(bid) or (is_contested and bid.level > 3)
            ):
                forced = False
        return forced

    @cached_property
    def forced(self) -> bool:
        """Whether partner's call, or an earlier force to game, forbids a pass."""
        bid, standing, partners = self.auction.bid, self.standing, self.partners_call
        if bid is None or standing is None or partners is None or self.history[-1].call is not PASS:
            return False
        if self.is_ours and not standing.meaning.artificial and self.is_game(bid):
            return False
        return partners.meaning.forcing or (self.game_forced and self.is_ours and not self.auction.doubles)

    @property
    def in_artificial_bid(self) -> bool:
        """Whether the standing bid is ours, and was never meant as a place to play."""
        return self.is_ours and self.standing is not None and self.standing.meaning.artificial

    @property
    def is_over_their_convention(self) -> bool:
        return self.is_theirs and self.standing is not None and self.standing.meaning.artificial

    @property
    def is_in_no_trump(self) -> bool:
        """Whether our last bid is a natural no trump with no suit agreed, and stands or takes 4NT to restore."""
        last = next((made for made in reversed(self.our_actions) if isinstance(made.call, Bid)), None)
        if last is None or last.meaning.artificial or self.trumps is not None:
            return False
        assert isinstance(last.call, Bid)
        return last.call.strain.trump is None and (self.is_ours or self.cheapest[last.call.strain] == 4)

    @property
    def is_pass_forcing(self) -> bool:
        """Having forced to game, we do not let them play undoubled in our own ranking."""
        return self.game_forced and self.is_theirs and not self.auction.doubles and not self.is_over_the_other_ranking

    @property
    def may_pass(self) -> bool:
        """False also when a pass could leave us in a cue-bid, or in a doubled convention."""
        if (
            self.in_artificial_bid
            and self.standing is not None
            and (self.standing.meaning.forcing or self.auction.doubles)
        ):
            return False
        return not self.forced and not (self.is_pass_forcing and self.is_last_chance)

    @property
    def is_promised_a_rebid(self) -> bool:
        """Whether partner has undertaken to bid again."""
        partners = self.partners_call
        return partners is not None and "promises-rebid" in partners.meaning.flags and self.history[-1].call is PASS

    @property
    def is_doubled_for_penalty(self) -> bool:
        """Whether partner has just doubled their contract, and means to defend."""
        partners = self.partners_call
        return partners is not None and "penalty" in partners.meaning.flags and self.history[-1].call is PASS

    @property
    def asked_to_take_out(self) -> bool:
        partners = self.partners_call
        return partners is not None and "take-out" in partners.meaning.flags and self.history[-1].call is PASS
