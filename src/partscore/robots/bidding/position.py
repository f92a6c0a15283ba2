"""An auction as the table understands it: what each seat has shown, and what is forcing."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from partscore.cards import SEATS, SUITS, Seat, Suit
from partscore.games import View
from partscore.robots.bidding.handsets import ANY_HAND, HandSet, Picture, Test, picture, shapes_of
from partscore.robots.bidding.meaning import Meaning
from partscore.rules import PASS, Auction, Bid, Call, Contract, Strain
from partscore.scoring import Scale


class Terms(NamedTuple):
    """What the score sheet means for the bidding. All of it is public."""

    vulnerable: frozenset[Seat]
    scale: Scale
    needs: tuple[int, ...]
    """What each seat's side still needs below the line for game."""

    @property
    def pays_by_level(self) -> bool:
        """Whether each level bid is worth more than the last, as at Brint, even where no game or slam is at stake."""
        return _pays_by_level(self.scale)

    @classmethod
    def of(cls, view: View) -> Terms:
        sheet = view.sheet
        return cls(view.board.vulnerable, sheet.scoring.scale, tuple(sheet.needs(view.name(seat)) for seat in SEATS))


@lru_cache(maxsize=1024)
def _level_worth(scale: Scale, needs: int, strain: Strain) -> int:
    return next((level for level in range(1, 6) if scale.trick_score(Contract(level, strain)) >= needs), 5)


@cache
def _pays_by_level(scale: Scale) -> bool:
    four, five = (sum(item.value for item in scale.made(Contract(n, Strain(SUITS[-1])), 5 - n, False)) for n in (4, 5))
    return five > four


class Told(NamedTuple):
    seat: Seat
    call: Call
    meaning: Meaning

    @property
    def is_to_make(self) -> bool:
        """Whether this bid names a contract that its maker hopes for."""
        return not self.meaning.flags & {"artificial", "forcing", "game-forcing", "pre-empt", "@sacrifice"}


@dataclass(frozen=True)
class Known:
    """What one seat's calls add up to. Each pair is for aces high, and then for twos high."""

    hands: tuple[HandSet, HandSet] = (ANY_HAND, ANY_HAND)
    tests: tuple[tuple[bool, Test], ...] = ()
    suits: tuple[Suit, ...] = ()
    """Those that it has bid or shown, in order."""
    has_acted: bool = False

    def picture(self, mirrored: bool) -> Picture:
        return picture(self.hands[mirrored] & shapes_of(self.hands[not mirrored]) or self.hands[mirrored])

    def doubted(self) -> Known:
        """Partner has passed a forcing opening, so perhaps they play it as weak. Only its shape is believed."""
        natural, mirrored = self.hands
        return replace(self, hands=(shapes_of(natural), shapes_of(mirrored)), tests=())

    def after(self, call: Call, meaning: Meaning) -> Known:
        before, (promised, passed, _) = self.hands[meaning.mirrored], meaning.promise
        # People depart from the system. When two calls disagree, believe the later one, unless it is only a pass.
        now = before & meaning.likely or before & promised or (before if call is PASS else promised) or before
        hands = (self.hands[0], now) if meaning.mirrored else (now, self.hands[1])
        tests = self.tests + tuple((meaning.mirrored, test) for test in passed)
        if call is PASS:
            return replace(self, hands=hands, tests=tests)
        natural = isinstance(call, Bid) and not meaning.artificial and call.strain.trump
        shortest = picture(now).shortest
        shown = [suit for suit in SUITS if suit is natural or shortest[suit] >= 4 + ("take-out" in meaning.flags)]
        return Known(hands, tests, tuple(dict.fromkeys([*self.suits, *shown])), True)


@dataclass(frozen=True)
class Position:
    """The auction so far. "We" are the side whose turn it is."""

    terms: Terms
    auction: Auction
    told: tuple[Told, ...] = ()
    known: tuple[Known, ...] = (Known(),) * len(SEATS)

    def after(self, call: Call, meaning: Meaning) -> Position:
        known, told = list(self.known), (*self.told, Told(self.seat, call, meaning))
        known[self.seat] = known[self.seat].after(call, meaning)
        if call is PASS and self.forced and len(self.our_actions) == 1:
            known[self.partner] = known[self.partner].doubted()
        return Position(self.terms, self.auction.after(call), told, tuple(known))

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
    def since_opening(self) -> tuple[Told, ...]:
        return self.told[next((at for at, told in enumerate(self.told) if told.call is not PASS), len(self.told)) :]

    @cached_property
    def our_actions(self) -> tuple[Told, ...]:
        return tuple(told for told in self.told if told.call is not PASS and told.seat not in self.opponents)

    @cached_property
    def partners_call(self) -> Told | None:
        return self.told[-2] if len(self.told) > 1 else None

    @cached_property
    def standing(self) -> Told | None:
        """The last bid."""
        return next((told for told in reversed(self.told) if isinstance(told.call, Bid)), None)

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
        return len(self.told) - len(self.since_opening) > (self.seat - self.auction.dealer) % len(SEATS)

    @cached_property
    def mirrored(self) -> bool:
        """Whether our side is talking of its low cards. Until it has spoken, it follows the standing bid."""
        offers = [told for told in self.our_actions if "penalty" not in told.meaning.flags]
        last = offers[-1] if offers else self.standing
        return last is not None and last.meaning.mirrored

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
    def mine(self) -> Picture:
        return self.known[self.seat].picture(self.mirrored)

    @cached_property
    def partners(self) -> Picture:
        return self.known[self.partner].picture(self.mirrored)

    def partners_hand(self, mirrored: bool) -> Picture:
        return self.partners if mirrored == self.mirrored else self.known[self.partner].picture(mirrored)

    @cached_property
    def trumps(self) -> Suit | None:
        """The suit that we have agreed, by saying so or by showing eight cards between us."""
        for told in reversed(self.our_actions):
            if told.meaning.trumps is not None:
                return told.meaning.trumps
        fits = [suit for suit in self.our_suits if self.mine.shortest[suit] + self.partners.shortest[suit] >= 8]
        return max(fits, default=None)

    @property
    def has_part_score(self) -> bool:
        return self.terms.needs[self.seat] < self.terms.scale.game

    def game_level(self, strain: Strain, seat: Seat | None = None) -> int:
        """The level that wins a game on this sheet, for our side unless `seat` is given."""
        return _level_worth(self.terms.scale, self.terms.needs[self.seat if seat is None else seat], strain)

    def is_game(self, bid: Bid) -> bool:
        return bid.level >= self.game_level(bid.strain)

    @cached_property
    def is_at_game(self) -> bool:
        """Whether the standing bid is a game, for whichever side made it."""
        bid = self.auction.bid
        return bid is not None and bid.level >= self.game_level(bid.strain, self.auction.bidder)

    def is_cheap_game(self, bid: Bid) -> bool:
        """Whether this is a game only because of our part-score."""
        return self.is_game(bid) and bid.level < _level_worth(self.terms.scale, self.terms.scale.game, bid.strain)

    @cached_property
    def rungs(self) -> dict[Strain, int]:
        return {strain: rung for rung, strain in enumerate(self.auction.strains)}

    @cached_property
    def cheapest(self) -> dict[Strain, int]:
        """The lowest level at which each strain can be bid: 8 if it cannot."""
        if (bid := self.auction.bid) is None:
            return dict.fromkeys(self.rungs, 1)
        return {strain: bid.level + (rung <= self.rungs[bid.strain]) for strain, rung in self.rungs.items()}

    @cached_property
    def game_forced(self) -> bool:
        """Whether we have promised to reach game, and have not yet."""
        forced = False
        for told in self.our_actions:
            forced = forced or "game-forcing" in told.meaning.flags
            bid = told.call
            if isinstance(bid, Bid) and (
                bid.level > 4 if told.meaning.artificial else self.is_game(bid) or bid.level > 3
            ):
                forced = False
        return forced

    @cached_property
    def forced(self) -> bool:
        """Whether partner's call, or an earlier force to game, forbids a pass."""
        bid, standing, partners = self.auction.bid, self.standing, self.partners_call
        if bid is None or standing is None or partners is None or self.told[-1].call is not PASS:
            return False
        if self.is_ours and not standing.meaning.artificial and self.is_game(bid):
            return False
        return partners.meaning.forcing or (self.game_forced and self.is_ours and not self.auction.doubles)

    @property
    def stranded(self) -> bool:
        """Whether the standing bid is ours, and was never meant as a place to play."""
        return self.is_ours and self.standing is not None and self.standing.meaning.artificial

    @property
    def is_in_no_trump(self) -> bool:
        """Whether the standing bid is our natural no trump, with no suit agreed."""
        bid = self.auction.bid
        return (
            self.is_ours and bid is not None and bid.strain.trump is None and not self.stranded and self.trumps is None
        )

    @property
    def may_pass(self) -> bool:
        """False also when a pass could leave us in a cue-bid, or in a doubled convention."""
        if self.stranded and self.standing is not None and (self.standing.meaning.forcing or self.auction.doubles):
            return False
        return not self.forced

    @property
    def asked_to_take_out(self) -> bool:
        partners = self.partners_call
        return partners is not None and "take-out" in partners.meaning.flags and self.told[-1].call is PASS
