import numpy as np
import pytest

import partscore
from partscore import Hand, IllegalError, Phase, Seat, Suit
from partscore.cards import SPARE, WHOLE_PACK
from partscore.dealing import as_deal, between, random_deals
from partscore.dealing.batches import as_batch, holdings
from partscore.dealing.measures import CARDS, HCP, LENGTH
from partscore.formats.request import read_view
from partscore.robots.judgement import generator, sample

N, E, S, W = Seat
DEAL = partscore.Deal.parse("N:.63.AKQ987.A9732 A8654.KQ5.T.QJT6 J973.J98742.3.K4 KQT2.AT.J6542.85")
VIEW = read_view({"game": "rubber", "hand": str(DEAL[N])})
QUICK = partscore.robot("quick")


def sampled(view, shown, count=200):
    deals = sample(view, shown, count, generator(view))
    assert (np.bitwise_or.reduce(deals, axis=1) == WHOLE_PACK.bits).all()
    assert (CARDS[holdings(deals)].sum(axis=-1) == 13).all()
    return deals


def test_every_hand_fits_what_it_has_shown():
    shown = {
        E: between(HCP, 12, 14) & between(LENGTH[Suit.SPADES], 6),
        S: between(HCP, 3, 6) & between(LENGTH[Suit.HEARTS], 7),
        W: between(LENGTH[Suit.SPADES], 4) & ~between(LENGTH[Suit.CLUBS], 0, 1),
    }
    deals = sampled(VIEW, shown)
    assert (deals[:, N] == DEAL[N].bits).all()
    assert all(limits.mask(deals[:, seat]).all() for seat, limits in shown.items())
    assert len(np.unique(deals, axis=0)) > 100


def test_the_deals_are_distributed_as_by_shuffling_and_rejecting():
    shown = {E: between(HCP, 12) & between(LENGTH[Suit.SPADES], 5), S: between(HCP, 0, 7)}
    deals, shuffled = (
        sampled(VIEW, shown, 2000),
        random_deals(30_000, np.random.default_rng(1), (DEAL[N], Hand(), Hand(), Hand())),
    )
    kept = shuffled[shown[E].mask(shuffled[:, E]) & shown[S].mask(shuffled[:, S])]
    for measure, tolerance in ((HCP, 0.3), (LENGTH[Suit.SPADES], 0.15)):
        assert measure.over(deals).mean(axis=0) == pytest.approx(measure.over(kept).mean(axis=0), abs=tolerance)


def test_limits_that_cannot_all_hold_are_loosened():
    deals = sampled(VIEW, dict.fromkeys((E, S, W), between(HCP, 12)))
    assert HCP.over(deals[:, 1:]).min() >= 5


def test_one_impossible_hand_leaves_the_others_limits_standing():
    deals = sampled(VIEW, {E: between(LENGTH[Suit.DIAMONDS], 13), S: between(HCP, 15, 17)})
    assert set(HCP.over(deals[:, S])) == {15, 16, 17}


@pytest.mark.parametrize("name", ["rubber", "pirate", "towie", "booby"])
def test_what_was_seen_always_holds(name):
    sitting = partscore.game(name).sitting(seed=3)
    while sitting.board.phase is not Phase.PLAY or len(sitting.board.play.cards) < 30:
        over = sitting.actor is None
        sitting = sitting.next_deal() if over else sitting.apply(QUICK.act(sitting.view(sitting.actor)))
    view = sitting.view(sitting.actor)
    for deal in map(as_deal, sampled(view, {}, 30)):
        for seat in Seat:
            assert not view.board.known(seat) - deal[seat]
            left = deal[seat] - view.board.play.played_by(seat)
            assert not any(left.length(suit) for suit in view.board.play.voids(seat))


def test_a_goulash_is_pictured_as_shapely_as_it_is():
    def longest(deals):
        return CARDS[holdings(deals)].max(axis=-1).mean()

    goulashes = [partscore.game("towie").sitting(seed=seed).apply(*["Pass"] * 3).next_deal() for seed in range(40)]
    pictured = np.concatenate([sampled(sitting.view("N"), {}, 16) for sitting in goulashes])
    assert longest(pictured) == pytest.approx(longest(as_batch(each.board.deal for each in goulashes)), abs=0.3)
    assert longest(pictured) > longest(sampled(VIEW, {})[:, 1:]) + 0.7


def test_a_dummy_made_of_discards_is_pictured_as_poor():
    sitting = partscore.game("booby").sitting(seed=1)
    while sitting.board.phase is Phase.DISCARD:
        sitting = sitting.apply(QUICK.act(sitting.view(sitting.actor)))
    points = HCP.over(sampled(sitting.view("N"), {})).mean(axis=0)
    assert points[SPARE] < min(points[E], points[S]) - 3


def test_a_spectator_has_no_hand_to_start_from():
    with pytest.raises(IllegalError, match="only a player with a hand"):
        sampled(partscore.game("rubber").sitting(seed=1).view(None), {})


def test_a_dummy_that_is_all_but_one_card_face_up_is_no_obstacle():
    faced = [str(card) for card in DEAL[W]][:12]
    request = {"game": "cutthroat", "rules": {"expose": "on"}, "auction": ["3C", "4C", "5C"], "faced": faced}
    deals = sampled(read_view(request | {"hand": str(DEAL[N])}), {E: between(HCP, 12)})
    assert HCP.over(deals[:, E]).min() >= 12
    assert len(np.unique(deals, axis=0)) > 100
