from datetime import date

import pytest
from keeping import FOUR, nets, result, write

from partscore import PartscoreError, game
from partscore.club import evenings, pads, people
from partscore.club.ledger import Season
from partscore.club.plans import Plan, suggestions

EIGHT = [*FOUR, "Eve", "Flo", "Gus", "Hal"]
CHICAGO = Plan(game("chicago"))


def tables(club, evening):
    return evenings.load(club, evening.id).rounds[-1].pads


def standings(club, evening):
    found = evenings.load(club, evening.id).standings()
    return {unit: {each.name: each.net for each in placings} for unit, placings in found.items()}


def test_five_each_sit_out_once_just_as_was_foreseen(club):
    evening = evenings.start(club, EIGHT[:5], CHICAGO)
    foreseen = evening.to_come()
    for number in range(2, 6):
        evenings.seat(club, evening.id, number)
    played = evenings.load(club, evening.id).rounds
    assert sorted(person.name for each in played for person in each.out) == EIGHT[:5]
    assert [each.seating for each in played[1:]] == foreseen


def test_the_next_round_closes_the_last_and_a_double_tap_seats_it_once(club):
    evening = evenings.start(club, FOUR, Plan(game("rubber")))
    write(club, tables(club, evening)[0], result("4H", "Ann", 10))
    for _ in range(2):
        evenings.seat(club, evening.id, 2)
    assert len(evenings.load(club, evening.id).rounds) == 2
    assert standings(club, evening) == {"points": {"Ann": 420, "Cy": 420, "Bob": -420, "Di": -420}}
    with pytest.raises(PartscoreError, match="round 2 has begun"):
        evenings.seat(club, evening.id, 1)


def test_people_come_late_and_leave_early_and_keep_their_scores(club):
    evening = evenings.start(club, FOUR, CHICAGO)
    write(club, tables(club, evening)[0], result("4H", "Ann", 10))
    evenings.leave(club, evening.id, people.find(club, "Ann").id)
    evenings.arrive(club, evening.id, "Eve")
    evenings.seat(club, evening.id, 2)
    assert sorted(tables(club, evening)[0].players) == ["Bob", "Cy", "Di", "Eve"]
    assert standings(club, evening)["points"]["Ann"] == 420


def test_the_host_may_choose_the_seats(club):
    evening = evenings.start(club, EIGHT[:5], CHICAGO)
    order = [person.id for person in reversed(evening.present)]
    evenings.seat(club, evening.id, 1, order=order)
    assert tables(club, evening)[0].players == ("Eve", "Di", "Cy", "Bob")
    with pytest.raises(PartscoreError, match="one place"):
        evenings.seat(club, evening.id, 1, order=order[:4] + order[:1])
    assert tables(club, evening)[0].players == ("Eve", "Di", "Cy", "Bob")


def test_imps_and_points_stand_apart(club):
    evening = evenings.start(club, EIGHT[:7], Plan(game("russian"), game("cutthroat")))
    four, three = tables(club, evening)
    write(club, four, result("4S", four.players[0], 10, hcp=26))
    write(club, three, result("2S", three.players[0], 8))
    found = standings(club, evening)
    assert list(found["IMPs"].values()) == [2, 2, -2, -2]
    assert list(found["points"].values()) == [120, -60, -60]


@pytest.mark.parametrize(("unit", "net", "percentage"), [("IMPs", 10, None), ("matchpoints", 1, 75)])
def test_two_tables_on_the_same_boards_are_compared(club, unit, net, percentage):
    evening = evenings.start(club, EIGHT, Plan(game("duplicate"), compare=unit))
    one, two = tables(club, evening)
    assert (one.boards_left, two.boards_left) == ([1, 2, 3, 4], [3, 4, 1, 2])
    write(club, one, result("4H", "Ann", 10, board=1), result("Pass", board=3), result("7NT", "Ann", 13, board=2))
    write(club, two, result("Pass", board=3), result("4H", "Eve", 9, board=1))
    expected = dict.fromkeys(("Ann", "Cy", "Flo", "Hal"), net) | dict.fromkeys(("Bob", "Di", "Eve", "Gus"), -net)
    assert standings(club, evening) == {unit: expected}
    assert nets(club) == {("duplicate", unit): expected}
    assert evenings.load(club, evening.id).standings()[unit][0].percentage == percentage
    with pytest.raises(PartscoreError, match="plays boards 1 to 4"):
        write(club, one, result("Pass", board=5))


def test_three_tables_compare_each_with_both_others(club):
    evening = evenings.start(club, [*EIGHT, "Ida", "Jo", "Kit", "Len"], Plan(game("duplicate")))
    for pad, tricks in zip(tables(club, evening), (10, 10, 9), strict=True):
        write(club, pad, result("4H", pad.players[0], tricks, board=1))
    found = standings(club, evening)["IMPs"]
    assert [found[name] for name in ("Ann", "Eve", "Ida")] == [5, 5, -10]


def test_an_ended_evening_is_the_hosts_and_can_be_moved_or_deleted(club):
    evening = evenings.start(club, EIGHT[:6], suggestions(6)[0])
    pad = tables(club, evening)[0]
    pad = write(club, pad, result("2S", pad.players[0], 8))
    evenings.end(club, evening.id)
    assert pads.is_past(club, pad)
    with pytest.raises(PartscoreError, match="has ended"):
        evenings.arrive(club, evening.id, "Gus")
    evenings.set_day(club, evening.id, date(2020, 2, 29))
    assert nets(club, Season(until=date(2020, 2, 29)))["cutthroat", "points"][pad.players[0]] == 320
    evenings.delete(club, evening.id)
    assert (nets(club), pads.load(club, pad.id)) == ({}, None)


@pytest.mark.parametrize(
    ("names", "message"), [(["Ann", "Bob", " ann"], "named twice"), (["Ann", "Bob", "North"], "could be anybody")]
)
def test_a_refused_evening_leaves_nothing_behind(club, names, message):
    with pytest.raises(PartscoreError, match=message):
        evenings.start(club, names, CHICAGO)
    assert not people.everyone(club)
