import pytest

import partscore
from partscore import IllegalError, imps, matchpoints
from partscore.formats.typed import parse_typed_result
from partscore.scoring import Adjustment, Result
from partscore.scoring.paper import describe_standing, pages
from partscore.scoring.tables import compare_tables, table_totals


def scored(game, *lines, players=None, **rules):
    sheet = partscore.game(game, **rules).sheet(players)
    for line in lines:
        sheet = sheet.enter(parse_typed_result(line, sheet.players))
    return sheet


def totals(*arguments, **options):
    return list(scored(*arguments, **options).totals.values())


@pytest.mark.parametrize(
    ("line", "not_vulnerable", "vulnerable"),
    [
        ("7NT N =", 1520, 2220), ("7C N =", 1440, 2140), ("6H N +1", 1010, 1460), ("1NT N +2", 150, 150),
        ("2HX N =", 470, 670), ("1CXX N +1", 430, 630), ("3NT N -2", -100, -200), ("4SX N -5", -1100, -1400),
        ("7NTXX N -13", -7000, -7600), ("3nullo N 3 tricks", 430, 630), ("4Hrev N =", 420, 620),
    ],
)  # fmt: skip
def test_duplicate_scores_follow_the_laws(line, not_vulnerable, vulnerable):
    assert scored("duplicate", line, nullos=True, reversed=True).net["N"] == not_vulnerable
    assert scored("duplicate", "pass", line, nullos=True, reversed=True).net["N"] == vulnerable


def test_a_boards_number_sets_the_dealer_and_vulnerability():
    sheet, cycle = partscore.game("duplicate").sheet(), []
    for _ in range(17):
        cycle.append("".join(sorted(map(str, sheet.standing.vulnerable_seats))) or "-")
        sheet = sheet.add("Pass")
    assert " ".join(cycle) == "- NS EW ENSW NS EW ENSW - EW ENSW - NS ENSW - NS EW -"
    assert sheet.add("3NT", "E", 9, board=16).totals["E"] == 600


def test_part_scores_add_up_and_a_game_wipes_both_sides():
    sheet = scored("rubber", "2H N =", "2S E =", "1NT S =")
    assert (sheet.needs("N"), sheet.needs("E"), sheet.standing.is_vulnerable("N")) == (100, 100, True)
    assert [[item.points for _, item in game] for game in pages(sheet)[0].below()] == [[60, 60, 40], []]


def test_the_rubber_earns_700_or_500():
    assert totals("rubber", "3NT N =", "3NT N =")[:2] == [900, 0]
    assert totals("rubber", "3NT N =", "3NT E =", "3NT N =")[:2] == [700, 100]


def test_any_row_after_a_rubber_starts_the_next():
    sheet = scored("rubber", "3NT N =", "3NT N =")
    assert sheet.finished
    assert not sheet.add("Pass").finished
    assert not sheet.standing.vulnerable


def test_an_unfinished_rubber_pays_only_the_only_game_and_part_score():
    assert scored("rubber", "3NT N =", "1C E =").close().totals == {"N": 400, "E": 120, "S": 400, "W": 120}
    assert scored("rubber", "1C N =", "1D E =").close().totals == dict.fromkeys("NESW", 20)


def test_honours_go_to_the_holders_side_whatever_the_result():
    assert totals("rubber", "4S N -1 honours S 150")[:2] == [150, 50]
    assert totals("rubber", "4S N = honours E 100")[:2] == [120, 100]
    assert totals("rubber", "4S N = honours E 100", honours=False)[:2] == [120, 0]


def test_chicago_makes_the_side_that_is_not_dealing_vulnerable():
    assert totals("chicago", *["3NT N ="] * 4)[0] == 400 + 600 + 400 + 600
    assert totals("chicago", *["3NT N ="] * 3, vulnerable="dealer")[0] == 400 + 400 + 600


def test_a_chicago_pass_out_is_redealt():
    assert describe_standing(scored("chicago", "pass"))[0] == "Deal 1 of 4: N deals."


def test_carried_part_scores_complete_a_game_and_earn_100_on_the_last_deal():
    assert totals("chicago", "2H N =", "2H N =", "1C E =", "1C E =", part_scores="carried")[:2] == [620, 140]


def test_russian_scoring_converts_the_difference_from_the_target():
    assert totals("russian", "4S N = hcp 26")[:2] == [2, 0]
    assert totals("russian", "2S N = hcp 26")[:2] == [0, 6]
    assert totals("russian", "2S N = hcp 16")[:2] == [7, 0]
    assert totals("russian", "pass hcp 23", pass_out="score")[:2] == [0, 3]
    assert totals("russian", "pass")[:2] == [0, 0]


def test_brint_pays_every_odd_trick_at_ten_times_the_level():
    assert totals("brint", "7C N =")[0] == 490
    assert scored("brint", "3C N +2").standing.is_vulnerable("N")
    assert totals("brint", "4C N =", "1HX N =", "1HXX N -1")[:2] == [200, 400]


def test_pirate_allies_each_score_in_full_and_each_defender_the_penalty():
    assert totals("pirate", "4S N with E =", "2H S with N -2") == [120, 220, 0, 100]


def test_pirate_allies_who_win_together_do_not_count_against_each_other():
    assert totals("pirate", "3NT N with E =", "3NT N with E =") == [900, 900, 0, 0]
    assert totals("pirate", "3NT N with E =", "3NT N with S =") == [700, 100, 100, 0]


def test_cut_throat_pays_dummys_honours_to_declarer_and_a_defenders_to_both():
    assert totals("cutthroat", "1S N = honours dummy 100", "1S N -1 honours E 100") == [130, 150, 150]


def test_solo_players_each_earn_the_unfinished_bonuses():
    assert list(scored("cutthroat", "3NT N =", "1C E =", "1C S =").close().totals.values()) == [400, 120, 120]


def test_booby_nullos_score_30_a_trick():
    assert totals("booby", "3nullo N =")[0] == 90


def test_towie_has_a_table_of_its_own():
    assert totals("towie", "3NT N +1", "3NT N -3", "4HX N +1") == [655 + 1540, 500, 500]
    assert totals("towie", "4HX N -5")[1] == 500
    assert totals("towie", "4HX N -5", penalties="steep")[1] == 1000


def test_a_towie_part_score_is_a_goulash_by_the_same_dealer():
    sheet = scored("towie", "3H N +2")
    assert (sheet.totals["N"], sheet.standing) == (0, scored("towie").standing)


def test_towies_seat_goes_to_the_longest_waiting_player_without_a_game():
    sheet = scored("towie", "4H A =", "4H B -1 honours C 100", players="ABCFG")
    assert sheet.totals == {"A": 670, "B": 0, "C": 150, "F": 150, "G": 50}
    assert (sheet.standing.seated, sheet.standing.waiting) == (tuple("FGC"), tuple("AB"))
    assert sheet.add("4H", "C", 9).standing.seated == tuple("FGB")
    with pytest.raises(IllegalError, match="A is sitting out"):
        sheet.add("4H", "A", 10)


def test_every_two_players_settle_their_difference():
    assert scored("cutthroat", "4S N =", "1C E =").net == {"N": 220, "E": -80, "S": -140}


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({"contract": "7NT", "declarer": "N", "result": 3}, "16 tricks"),
        ({"contract": "1C", "declarer": "N", "tricks": 20}, "from 0 to 13 tricks, not 20"),
        ({"contract": "1C", "declarer": "N", "tricks": 8, "result": 0}, "the tricks say 8"),
        ({"contract": "1C", "declarer": "Zed", "tricks": 7}, "'Zed' is not playing"),
        ({"contract": "1nullo", "declarer": "N", "tricks": 6}, "no nullos"),
        ({"contract": "3NT", "declarer": "N", "tricks": 9, "honours": "N 100"}, "worth 150, not 100"),
    ],
)
def test_the_impossible_is_refused_with_its_reason(arguments, reason):
    with pytest.raises(IllegalError, match=reason):
        partscore.game("rubber").sheet().add(**arguments)


def test_a_first_game_is_worth_350_beyond_what_is_written():
    sheet = partscore.game("rubber").sheet()
    four, two = (Result(partscore.Contract.parse(contract), "N", 10) for contract in ("4S", "2S"))
    assert sheet.enter(four).totals == sheet.enter(two).totals
    assert (sheet.gain(four)["N"], sheet.enter(four).worth["N"]) == (470, 470)
    assert 120 < sheet.gain(two)["N"] < 250


def test_a_first_game_at_pirate_is_worth_what_two_allies_can_expect_from_it():
    # Of the six pairs who may win the next game, one is these two, four have one of them, and one has neither.
    worth = partscore.game("pirate").sheet().add("4S", "N", 10, partner="E").worth
    assert worth["N"] == worth["E"] == pytest.approx(120 + (700 + 2 * 500) / 6)
    assert worth["S"] == worth["W"] == 0


def test_an_adjustment_does_not_start_a_new_rubber():
    sheet = scored("rubber", "3NT N =", "3NT N =").enter(Adjustment("w", 50, "revoke"))
    assert (sheet.totals["E"], sheet.finished, len(pages(sheet))) == (50, True, 1)


def test_undo_removes_the_last_row():
    assert scored("rubber", "2H N =", "2H N =").undo() == scored("rubber", "2H N =")


def test_imps_and_matchpoints():
    assert [imps(points) for points in (0, 10, 20, -40, -50, 3990, 9000)] == [0, 0, 1, -1, -2, 23, 24]
    assert matchpoints([420, 420, 450, -50]) == [3, 3, 6, 0]


def test_tables_that_played_the_same_board_are_compared():
    sheet = (
        partscore.game("duplicate")
        .sheet()
        .add("4S", "N", 10, board=2, table="A")
        .add("3S", "N", 10, board=2, table="B")
    )
    results = table_totals(compare_tables(sheet.add("1C", "N", 7, board=3, table="A")))
    assert [(table, each.imps, each.percentage) for table, each in results.items()] == [("A", 10, 100), ("B", -10, 0)]
