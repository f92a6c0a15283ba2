"""What a call means where the system has no rule for it: what it says, and enough for the level opposite partner."""

from __future__ import annotations

from partscore.agreements.handsets import ANY_HAND, SEMI_BALANCED, HandSet, between, length
from partscore.agreements.holdings import controls, quality, stoppers
from partscore.agreements.meaning import NOTHING, Meaning, Promise, cards, strength
from partscore.agreements.nullos import nullo_meaning
from partscore.agreements.state import AuctionState
from partscore.cards import Suit
from partscore.rules import DOUBLE, PASS, Bid, Call, Strain

_POINTS_FOR_NO_TRUMP = (0, 19, 22, 24, 27, 29, 32, 35)
_POINTS_FOR_A_SUIT = (0, 16, 19, 22, 24, 27, 30, 34)
"""By level: partner's high cards, and the bidder's with shortage counted."""
_GAME, _SLAM = 24, 31
_TAKE_OUT, _PENALTY = 19, 21
"""The points between us that a double usually shows. A penalty double needs one fewer for each level."""
_LEAST_TO_DOUBLE = 8
_SACRIFICE_LEAST, _SACRIFICE_USUAL = 9, 5
"""How many points short of the level's usual strength a sacrifice may be, and generally is."""
_LOOSE_OPENING, _LOOSE_BID = 10, 4
"""The points expected of a pair whose methods are unknown."""
_FOR_A_JUMP = 5
"""Above the average of what the hand has shown, with shortage counted."""
_LEEWAY = 3
"""How far below the usual strength judgement may go, for good shape or good suits."""


def natural_meaning(state: AuctionState, call: Call) -> Meaning:
    if isinstance(call, Bid):
        return nullo_meaning(state, call) if call.strain.nullo else _NaturalBid(state, call).meaning()
    if call is PASS:
        return _pass(state)
    if call is DOUBLE:
        return _double(state)
    return Meaning((("Expects to make the contract", NOTHING),), mirrored=state.mirrored)


def natural_shape(state: AuctionState, bid: Bid) -> tuple[Promise, HandSet]:
    """What a natural bid promises apart from points, and what it usually has."""
    return _NaturalBid(state, bid).shape()


def loose_meaning(state: AuctionState, call: Call) -> Meaning:
    """For a pair with methods of their own. Nothing is promised: a bid probably shows its suit and some values."""
    likely, mirrored = ANY_HAND, state.mirrored
    if isinstance(call, Bid) and not call.strain.nullo:
        mirrored, suit = call.strain.reversed, call.strain.trump
        is_constructive_opening = state.auction.bid is None and (call.level == 1 or suit is None)
        likely = between("hcp", _LOOSE_OPENING if is_constructive_opening else _LOOSE_BID)
        if suit is not None and suit not in state.their_suits:
            likely &= length(suit, 2 if suit in state.our_suits else 4 if suit.is_major else 3)
    return Meaning((("Their own methods", NOTHING),), likely, mirrored=mirrored)


def _pass(state: AuctionState) -> Meaning:
    bid, likely = state.auction.bid, ANY_HAND
    name, promise = "Content to play here" if state.is_ours else "Nothing more to say", NOTHING
    if state.is_pass_forcing:
        name = "Forcing: asks partner to double or bid on"
    elif bid is not None and state.asked_to_take_out and state.is_theirs:
        name = "Leaves the double in, for penalties"
        if bid.strain.trump is not None and bid.level <= 3:
            promise = cards(bid.strain.trump, 4 if bid.level > 1 else 5)
        likely = promise.hands
    elif bid is not None and state.is_ours and not state.is_game(bid) and not bid.strain.nullo:
        likely = between("hcp", 0, max(0, round(_GAME + 2 - state.partners.mean)))
    return Meaning(((name, promise),), likely, mirrored=state.mirrored)


def _double(state: AuctionState) -> Meaning:
    bid, standing = state.auction.bid, state.standing
    assert bid is not None
    assert standing is not None
    mirrored, trump = bid.strain.reversed, bid.strain.trump
    if bid.strain.nullo:
        return Meaning((("Penalty double: expects to make them win too many tricks", NOTHING),))
    partners = state.partners_hand(mirrored)
    if trump is not None and standing.meaning.artificial:
        promise = cards(trump, 4) & quality("good", trump)
        return Meaning(
            (("Asks for the lead of this suit", promise),), promise.hands, frozenset({"@lead"}), mirrored=mirrored
        )
    penalising = any(made.call is not PASS and "penalty" in made.meaning.flags for made in state.our_actions)
    penalising = penalising or state.is_over_the_other_ranking or state.is_pass_forcing
    highest = 2 if state.known[state.partner].has_acted else 3
    if trump is not None and bid.level <= highest and state.trumps is None and not penalising:
        promise = strength(max(round(_TAKE_OUT - partners.mean), state.mine.low + 1, _LEAST_TO_DOUBLE)) & cards(
            trump, 0, 2
        )
        return Meaning((("Take-out double", promise),), promise.hands, frozenset({"take-out"}), mirrored=mirrored)
    promise = cards(trump, 4 if bid.level < 3 else 2) if trump is not None and bid.level <= 3 else NOTHING
    promise = promise if state.may_pass else NOTHING
    likely = promise.hands & between("hcp", min(16, max(0, round(_PENALTY - bid.level - partners.mean))))
    return Meaning((("Penalty double", promise),), likely, frozenset({"penalty"}), mirrored=mirrored)


class _NaturalBid:
    def __init__(self, state: AuctionState, bid: Bid) -> None:
        self.state, self.bid, self.suit = state, bid, bid.strain.trump
        self.mirrored = bid.strain.reversed
        self.partners = state.partners_hand(self.mirrored)
        self.mine = state.known[state.seat].ranges(self.mirrored)
        self.jump = max(0, bid.level - state.cheapest[Strain(self.suit)])
        self.partner_spoke = state.known[state.partner].has_acted
        redoubled = state.is_theirs and state.auction.doubles == 2
        self.obliged = not state.may_pass or state.asked_to_take_out or redoubled
        self.for_game = round(_GAME - self.partners.mean)
        """The points that make game an even chance."""

    def meaning(self) -> Meaning:
        state, bid, suit = self.state, self.bid, self.suit
        trumps = self._trumps_in_view()
        if suit is not None and self._insists():
            return self._game(cards(suit, 5), length(suit, 6))
        if suit is not None and suit not in state.our_suits and suit in state.their_suits and bid.level < 6:
            if trumps is not None and bid.level > 3 and self._is_a_try(suit, trumps):
                return self._try(suit, trumps)
            promise = strength(self.for_game)
            return self._made("Cue-bid, asking partner to say more", promise, ANY_HAND, "forcing", "artificial")
        if suit is not None and trumps is not None and self._is_a_try(suit, trumps):
            return self._try(suit, trumps)
        shape, likely = self.shape()
        if bid.level >= 6 or state.is_game(bid):
            return self._game(shape, likely)
        if state.game_forced:
            return self._made(self._name(), shape, likely, "forcing")
        if self._forces():
            low = self.for_game + (1 if bid.level > 2 or self.jump else -2)
            flag = "game-forcing" if bid.level > 2 or self.jump else "forcing"
            return self._made(self._name(), shape & self._at_least(low, "hcp"), likely, flag)
        if self._invites():
            low = self.for_game - 1 + (suit is not None)
            promise = shape & strength(low, low + 3, *self._measure())
            return self._made(self._name(), promise, likely, "invites")
        return self._part_score(shape, likely)

    def shape(self) -> tuple[Promise, HandSet]:
        return self._no_trump() if self.suit is None else self._length(self.suit)

    def _trumps_in_view(self) -> Suit | None:
        """The agreed suit. A hand that has bid twice has no new suit to offer over our game, so that suit will do."""
        state, standing = self.state, self.state.auction.bid
        if state.trumps is not None or standing is None or self.suit in state.our_suits or state.in_artificial_bid:
            return state.trumps
        turns = sum(made.seat == state.seat for made in state.our_actions)
        return standing.strain.trump if state.is_ours and state.is_at_game and turns > 1 else None

    def _insists(self) -> bool:
        """Whether this player's last bid was a game in the same suit, which was taken for a convention."""
        state, strain = self.state, self.bid.strain
        last = next((made for made in reversed(state.our_actions) if made.seat == state.seat), None)
        if last is None or not isinstance(last.call, Bid) or last.call.strain != strain:
            return False
        return last.meaning.artificial and state.is_game(last.call)

    def _measure(self) -> tuple[str, int]:
        return ("hcp", 0) if self.suit is None else ("support", self.suit)

    def _usual(self) -> int:
        """The points that this level usually takes, opposite an average hand for partner."""
        needed = _POINTS_FOR_NO_TRUMP if self.suit is None else _POINTS_FOR_A_SUIT
        return round(needed[self.bid.level] - self.partners.mean)

    def _at_least(self, low: int, measure: str | None = None) -> Promise:
        if low <= self.mine.low:
            return NOTHING
        return strength(low, 99, measure) if measure else strength(low, 99, *self._measure())

    def _between(self, low: int, high: int = 99) -> HandSet:
        measure, suit = self._measure()
        return between(measure, max(0, low), max(0, high), suit)

    def _name(self) -> str:
        known, state = self.state.known, self.state
        if self.suit is None:
            return "No trump"
        if self.suit in known[state.partner].suits:
            return "Preference" if self._is_preference() else "Raise"
        return "Rebids the suit" if self.suit in known[state.seat].suits else "Natural"

    def _is_preference(self) -> bool:
        state = self.state
        standing = state.auction.bid
        return not self.jump and state.is_ours and standing is not None and standing.strain.trump != self.suit

    def _no_trump(self) -> tuple[Promise, HandSet]:
        state = self.state
        shown = any(isinstance(made.call, Bid) and made.call.strain.trump is None for made in state.our_actions)
        if shown or (self.obliged and not self.jump and len(state.their_suits) > 1):
            return NOTHING, ANY_HAND
        return stoppers(state.their_suits), SEMI_BALANCED if self.bid.level < 3 and not self.obliged else ANY_HAND

    def _length(self, suit: Suit) -> tuple[Promise, HandSet]:
        state, level = self.state, self.bid.level
        partners, mine = self.partners.shortest[suit], self.mine.shortest[suit]
        if partners + mine >= 8 or suit == state.trumps:
            return NOTHING, ANY_HAND
        if suit in state.known[state.partner].suits or partners >= 3:
            short_fit = self._is_preference() or self.obliged or partners >= 5
            least = max(1, 8 - partners - short_fit)
            usual = least if self._is_preference() or partners >= 6 else 8 - partners
        elif suit in state.known[state.seat].suits:
            usual = min(max(mine + 1, 5), 7)
            least = 5 if self.obliged and not self.jump else min(usual, 6)
        elif level >= 6 or state.is_game(self.bid):
            least, usual = (4, 5) if self.obliged and not self.jump else (5, min(6, 8 - partners))
        elif self.obliged or state.game_forced or self._forces():
            least = usual = 4
        else:
            has_suit = bool(state.known[state.seat].suits)
            least = usual = 4 if has_suit and level < 3 else 5 if level < 3 or self.partner_spoke or has_suit else 6
        return cards(suit, least), length(suit, usual)

    def _forces(self) -> bool:
        """A new suit by a hand that may be strong, when partner has bid. Over their bid, only responder's first is."""
        state, suit = self.state, self.suit
        if suit is None or suit in state.our_suits or not self.partner_spoke:
            return False
        if not state.is_ours:
            opening = state.since_opening[0]
            replies = opening.seat == state.partner and len(state.since_opening) == 2
            return replies and not state.has_passed and self.mine.high >= self.for_game + 3
        if self.mine.high < self.for_game + 3 or state.auction.doubles or self.obliged or state.has_passed:
            return False
        standing = state.auction.bid
        over_no_trump = standing is not None and standing.strain.trump is None
        return self.bid.level > 2 or (state.our_actions[0].seat != state.seat and not over_no_trump)

    def _invites(self) -> bool:
        state, bid = self.state, self.bid
        if not self.partner_spoke or self.mine.high < self.for_game - 2 or bid.level + 2 < state.game_level(bid.strain):
            return False
        if self.jump:
            return True
        standing = state.auction.bid
        if self.obliged or not state.is_ours or standing is None or state.auction.doubles:
            return False
        return standing.strain == bid.strain or (self.suit is None and bid.level == 2)

    def _is_a_try(self, suit: Suit, trumps: Suit) -> bool:
        state = self.state
        if suit == trumps or (self.bid.level, suit) > (5, trumps) or not state.is_ours or state.auction.doubles:
            return False
        if suit in state.our_suits and state.is_game(self.bid):
            return False
        return trumps.is_major or (self.bid.level > 3 and not (state.is_game(self.bid) and self.jump))

    def _try(self, suit: Suit, trumps: Suit) -> Meaning:
        if (self.bid.level, suit) < (3, trumps) and not self.state.game_forced:
            promise = cards(suit, 3) & strength(self.for_game, self.for_game + 3, "support", trumps)
            return self._made(f"Game try in {trumps.word}", promise, ANY_HAND, "forcing", "invites", "artificial")
        low = round(_SLAM - 2 - self.partners.mean)
        promise = strength(low, 99, "support", trumps)
        promise &= controls("first-control", (suit,))
        return self._made(f"Cue-bid, with {trumps.word} agreed", promise, ANY_HAND, "forcing", "slam-try", "artificial")

    def _game(self, shape: Promise, likely: HandSet) -> Meaning:
        state, level, low = self.state, self.bid.level, self._usual()
        name = "Grand slam" if level == 7 else "Small slam" if level == 6 else "Game"
        if state.is_theirs and self.suit is not None:
            promise = shape & self._at_least(low - _SACRIFICE_LEAST)
            flags = ["@sacrifice"] if state.is_at_game and level > 4 else []
            return self._made(
                f"{name}, to make or as a sacrifice", promise, likely & self._between(low - _SACRIFICE_USUAL), *flags
            )
        goes_back = self._is_preference() and self.suit in state.known[state.partner].suits and not state.is_at_game
        if (self.obliged and not self.jump) or (state.game_forced and level < 6) or goes_back:
            low = 0
        if level < 6:
            likely &= self._between(0, max(round(_SLAM + 1 - self.partners.mean), self.mine.low + 3))
        if state.is_cheap_game(self.bid):
            name = "Game, with the part-score"
        return self._made(
            f"{name}, to play", shape & self._at_least(low - _LEEWAY - 1), likely & self._between(low - 1)
        )

    def _part_score(self, shape: Promise, likely: HandSet) -> Meaning:
        state = self.state
        low = 0 if self.obliged and not self.jump else self._usual() - 2
        if state.is_ours and self.suit is not None and not self.jump:
            low -= 4
        if self.jump and state.known[state.seat].has_acted:
            low = max(low, round(self.mine.mean) + _FOR_A_JUMP)
        if self.partner_spoke:
            likely &= self._between(0, max(self.for_game + 2 + state.is_theirs, self.mine.low + 3))
        name = self._name() + (", competing" if state.is_theirs and not self.obliged else ", not forcing")
        return self._made(name, shape & self._at_least(low - 2), likely & self._between(low))

    def _made(self, name: str, promise: Promise, likely: HandSet, *flags: str) -> Meaning:
        return Meaning(((name, promise),), promise.hands & likely, frozenset(flags), mirrored=self.mirrored)
