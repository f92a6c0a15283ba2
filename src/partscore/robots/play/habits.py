"""The candidate cards, and which of them a good player picks when the search cannot tell them apart."""

from typing import NamedTuple

import numpy as np

from partscore.cards import Card, Suit
from partscore.dealing.batches import holdings
from partscore.robots.carding.holdings import (
    ACE,
    JACK,
    KING,
    NINE,
    TEN,
    above,
    bit,
    bottom,
    card_in,
    holding,
    runs,
    top,
)
from partscore.robots.carding.moments import Moment
from partscore.robots.carding.preference import other_suits, preferred, spot_cards
from partscore.robots.carding.usual_cards import small_card, usual_lead
from partscore.robots.play.opening import lead_costs
from partscore.robots.quick.cards import choose_card
from partscore.robots.quick.nullos import choose_nullo_card
from partscore.robots.quick.sight import Sight

_LEAD_TABLE_WEIGHT = 0.08
"""How much `lead_costs` still counts for an opening lead, once the layouts have been solved."""
_GUESS = 0.25
"""What it is worth to leave declarer a guess: partner has the card half the time, and half of the guesses are wrong."""


class Option(NamedTuple):
    card: Card
    cost: float
    """In tricks: how much better than the most natural card this one must look before it is preferred."""
    reason: str | None = None
    cashes: bool = False
    """Whether it starts to cash the winners that beat the contract. If so, it is tried on every layout."""


def options(sight: Sight, now: Moment) -> list[Option]:
    """One card from each set of equals, the most natural first."""
    suits = [now.play.suit_led] if now.play.suit_led is not None and sight.mine(now.play.suit_led) else sight.suits
    found = [option for suit in suits for option in _in_suit(sight, now, suit)]
    return sorted(found, key=lambda option: option.cost)


def _in_suit(sight: Sight, now: Moment, suit: Suit) -> list[Option]:
    cards, leading = holding(sight.board.seen[sight.me], suit), not now.play.trick
    usual = _usual(sight, now, suit, cards)
    found = [usual]
    odd = 0.025 if now.play.has_begun else 0.15
    groups = runs(cards, now.live(suit))
    for run in groups:
        if run & bit(usual.card):
            continue
        if leading and now.defending and not sight.strain.nullo:
            would_mislead = run < TEN and spot_cards(cards, suit, now) is not None
            if not would_mislead and _is_plausible_lead(run, groups, bit(usual.card), now):
                found.append(Option(card_in(suit, top(run) if run >= NINE else bottom(run)), usual.cost + odd))
            continue
        card = card_in(suit, bottom(run))
        winning = now.play.winning
        wasted = not sight.strain.nullo and winning is not None and not sight.strain.beats(card, winning.card)
        cost = 0.008 + 0.0005 * card.rank + 0.02 * (wasted and run >= TEN)
        if usual.card.rank < card.rank and _spares_a_guess(sight, now, card):
            found[0], cost = usual._replace(reason="leaves declarer to guess"), cost + _GUESS
        found.append(Option(card, usual.cost + cost))
    return found


def _spares_a_guess(sight: Sight, now: Moment, card: Card) -> bool:
    """Whether second hand would be rising in front of a tenace in dummy, when partner may hold the card between."""
    dummy = now.play.seating.dummy
    if sight.strain.nullo or not now.defending or sight.still_to_play != (dummy, sight.partner):
        return False
    led, tenace = now.play.trick[0].card, sight.may_hold(dummy, card.suit)[:2]
    if card.suit != led.suit or len(tenace) < 2 or not led.rank < tenace[1].rank < tenace[0].rank < card.rank:
        return False
    between = [other for other in sight.may_hold(sight.partner, card.suit) if tenace[1].rank < other.rank < card.rank]
    return len(between) == 1 and between[0].rank < tenace[0].rank


def _is_plausible_lead(run: int, groups: list[int], usual: int, now: Moment) -> bool:
    """Whether a defender might lead from this run instead. One small card is as good as another, and misleads."""
    if not now.play.has_begun:
        return run == groups[0] and (run >= ACE or (run >= TEN and run.bit_count() > 1))
    return run == groups[0] or run >= NINE or (run == groups[-1] and usual >= NINE)


def _usual(sight: Sight, now: Moment, suit: Suit, cards: int) -> Option:
    if sight.strain.nullo:
        card, reason = choose_nullo_card(sight)
        if card.suit == suit:
            return Option(card, 0, reason)
        return Option(card_in(suit, top(cards) if now.play.trick else bottom(cards)), 0.01)
    if not now.play.trick:
        return _defenders_lead(sight, now, suit, cards) if now.defending else _declarers_lead(sight, suit)
    card, reason = choose_card(sight)
    if _should_wait(sight, now, card):
        card, reason = sight.mine(card.suit)[-1], "second hand plays low"
    assert now.play.winning is not None
    wins = sight.strain.beats(card, now.play.winning.card)
    takes = wins and (card.rank > 8 or not now.still_to_play)
    if card.suit == suit and (suit == sight.strain.trump or bit(card) != bottom(cards) or takes):
        return Option(card, 0, reason)
    small, signal = _preference(sight, now, suit, cards) or small_card(cards, suit, now)
    follows = suit == now.play.suit_led
    # An honour that has to go is neither a signal nor a low card.
    name = None if small >= JACK else signal or (reason if follows else None)
    return Option(card_in(suit, small), 0 if follows else _discard_cost(sight, suit) + 0.01 * wins, name)


def _preference(sight: Sight, now: Moment, suit: Suit, cards: int) -> tuple[int, str] | None:
    if (spots := spot_cards(cards, suit, now)) is None:
        return None
    liking, (lower, higher) = preferred(np.array(sight.board.hand.bits), suit, now), other_suits(suit, now)
    if liking > 0:
        return spots[1], f"a high card asks for {higher.word}"
    return spots[0], f"a low card asks for {lower.word}" if liking else f"a low card denies interest in {higher.word}"


def _should_wait(sight: Sight, now: Moment, card: Card) -> bool:
    """Whether second hand would be spending a lone honour on a small card that partner may beat."""
    led, cards = now.play.trick[0].card, holding(sight.board.seen[sight.me], card.suit)
    if len(now.play.trick) > 1 or card.suit != led.suit or not bit(led) < TEN < bit(card):
        return False
    partner_may_win = any(other.rank > led.rank for other in sight.may_hold(sight.partner, led.suit))
    return partner_may_win and bit(card) in runs(cards, now.live(card.suit))


def _discard_cost(sight: Sight, suit: Suit) -> float:
    mine, against = sight.mine(suit), sight.against(suit)
    if suit == sight.strain.trump:
        return 0.025
    if sight.is_master(mine[-1]):
        return 0.02
    higher = sum(card.rank > mine[0].rank for card in against)
    unguards = 0 < higher == len(mine) - 1
    opposite = [len(sight.board.seen[seat][suit]) for seat in sight.opponents]
    gives_up_length = not sight.declaring and 3 < len(mine) <= max(opposite)
    return 0.015 * (unguards or gives_up_length) + 0.0004 * (mine[-1].rank - len(mine)) + 0.01 * (mine[-1].rank > 10)


def _defenders_lead(sight: Sight, now: Moment, suit: Suit, cards: int) -> Option:
    preference = _preference(sight, now, suit, cards)
    lead, name = preference or usual_lead(cards, suit, now)
    play, trump = now.play, sight.strain.trump
    if (best := sight.mine(suit)[0]) in _setting_tricks(sight):
        is_equal = runs(cards, now.live(suit))[0] & lead
        which = "the setting trick" if sight.tricks_to_set == 1 else "one of the tricks that beat the contract"
        return Option(card_in(suit, lead) if is_equal else best, -0.03, f"cashes {which}", cashes=True)
    if not play.has_begun:
        cost = lead_costs(holdings(np.array(sight.board.hand.bits)), trump)[suit]
        # Double dummy overrates a bare ace, since it always finds the right switch afterwards.
        bare_ace = lead == ACE and not cards & KING
        return Option(card_in(suit, lead), _LEAD_TABLE_WEIGHT * float(cost) + 0.04 * bare_ace, name)
    if sight.can_ruff(sight.partner, suit):
        return Option(card_in(suit, lead), -0.015, "gives partner a ruff" + (f", and {name}" if preference else ""))
    opener = next((trick.played[0].seat for trick in play.tricks if trick.played[0].card.suit == suit), None)
    if opener == sight.partner:
        return Option(card_in(suit, lead), -0.01, f"returns partner's suit, {name}")
    return Option(card_in(suit, lead), -0.005 * (opener == sight.me), name)


def _setting_tricks(sight: Sight) -> list[Card]:
    """This defender's winners, if they are enough to beat the contract."""
    suits = [suit for suit in sight.suits if not any(sight.can_ruff(seat, suit) for seat in sight.opponents)]
    winners = [card for suit in suits for card in sight.mine(suit) if sight.is_master(card)]
    return winners if 0 < sight.tricks_to_set <= len(winners) else []


def _declarers_lead(sight: Sight, suit: Suit) -> Option:
    """Double dummy can always wait, since it never misguesses. A player draws trumps, and loses tricks early."""
    trump, mine, partners = sight.strain.trump, sight.mine(suit), sight.partners(suit)
    against, card = sight.against(suit), _attack(sight, suit)
    if suit == trump:
        return Option(card, -0.04, "draws trumps") if _should_draw(sight, suit) else Option(card, 0.012)
    ours = sight.strain.ranked(mine + partners)
    rounds = max(len(mine), len(partners))
    losers = len(mine) - max(len(partners), sum(map(sight.is_master, ours)))
    if trump is not None and sight.partners(trump) and sight.is_open(sight.partner) and losers > 0:
        if not partners:
            return Option(mine[-1], -0.03, "ruffs a loser")
        if len(sight.partners(trump)) <= len(sight.mine(trump)):
            return Option(card, -0.028, "prepares a ruff")
    if all(map(sight.is_master, ours[: min(rounds, len(against))])):
        return Option(card, 0.005, "cashes a winner")
    if trump is not None and sight.against(trump) and sight.is_master(card):
        return Option(card, 0.005)
    missing = sum(other.rank > ours[rounds - 1].rank for other in against)
    if len(ours) > len(against) or missing < rounds:
        return Option(card, -0.02 - 0.0005 * len(ours), "sets up the suit while the other suits are held")
    return Option(card, 0.012)


def _should_draw(sight: Sight, trump: Suit) -> bool:
    ours, against = sight.mine(trump) + sight.partners(trump), sight.against(trump)
    only_a_master = len(against) == 1 and not any(map(sight.is_master, ours))
    return 0 < len(against) < len(ours) and not only_a_master


def _attack(sight: Sight, suit: Suit) -> Card:
    """High cards from the short hand first, and otherwise low toward high cards."""
    mine, partners = (holding(sight.board.seen[seat], suit) for seat in (sight.me, sight.partner))
    against = sum(map(bit, sight.against(suit)))
    masters = above(mine | partners, top(against))
    crosses = partners & masters and partners.bit_count() < mine.bit_count()
    sequence = runs(mine, mine | against)[0].bit_count() > 1 and top(mine) > max(top(partners), NINE)
    return card_in(suit, top(mine) if (mine & masters and not crosses) or sequence else bottom(mine))
