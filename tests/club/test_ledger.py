import csv
from datetime import date
from random import Random

import pytest
from keeping import FOUR, nets, result, sheet_of

from partscore import GAMES, PartscoreError, game
from partscore.club import history, ledger, pads, people
from partscore.club.ledger import Contest, Season
from partscore.club.tally import GAME, PART_SCORE, SLAM
from partscore.rules import Contract
from partscore.scoring import Adjustment, Result
from partscore.table import Settings, Table

RUBBER = Contest("rubber", "points")
FOUR_HEARTS = result("4H", "Ann", 10)


@pytest.mark.parametrize("name", GAMES)
def test_the_ledger_agrees_with_the_sheet(club, name):
    rng, chosen = Random(name), game(name)
    sheet = chosen.sheet([*FOUR, "Eve"][: chosen.player_counts[-1]])
    for _ in range(30):
        declarer, ally = rng.sample(sheet.standing.seated, 2)
        contract = Contract(rng.randint(1, 5), rng.choice(chosen.rules.strains), rng.choice((0, 0, 1)))
        tricks = contract.tricks_for(rng.randint(-2, 2))
        sheet = sheet.enter(Result(contract, declarer, tricks, ally, hcp=rng.randint(10, 30)))
    sheet = sheet.enter(Adjustment("Bob", 7)).close()
    pads.start(club, chosen, sheet.players, entries=sheet.entries)
    assert nets(club) == {(name, sheet.scoring.method.unit): sheet.net}


def test_a_season_includes_both_its_days_and_the_running_net_follows_them(club):
    for day, declarer in ((1, "Ann"), (2, "Ann"), (3, "Bob"), (4, "Ann")):
        sheet_of(club, "rubber", result("4H", declarer, 10), day=date(2026, 1, day))
    with ledger.reading(club, Season(date(2026, 1, 2), date(2026, 1, 3))) as book:
        assert book.running(RUBBER)[people.find(club, "Ann")] == {"2026-01-02": 120, "2026-01-03": 0}
    with pytest.raises(PartscoreError, match="is after the last"):
        Season(date(2026, 1, 2), date(2026, 1, 1))


def test_partnerships_and_contracts(club):
    sheet_of(club, "rubber", result("2HX", "Ann", 8), result("6S", "Ann", 11), FOUR_HEARTS)
    sheet_of(club, "rubber", result("1C", "Di", 7), players=["Ann", "Cy", "Bob", "Di"])
    with ledger.reading(club) as book:
        pairs = [(row.person.name, row.partner.name, row.deals, row.net, row.won) for row in book.partnerships(RUBBER)]
        declared = book.contracts(RUBBER)[people.find(club, "Ann")]
    assert pairs == [
        ("Ann", "Cy", 3, 890, 1),
        ("Cy", "Di", 1, 20, 0),
        ("Ann", "Bob", 1, -20, 0),
        ("Bob", "Di", 3, -890, 0),
    ]
    assert declared.by_kind == {PART_SCORE: (1, 1), GAME: (1, 1), SLAM: (1, 0)}
    assert declared.by_strain == {"H": (2, 2), "S": (1, 0)}


def test_pirates_are_partners_deal_by_deal(club):
    sheet_of(club, "pirate", result("2S", "Ann", 8, partner="Bob"))
    with ledger.reading(club) as book:
        pairs = [(row.person.name, row.partner.name) for row in book.partnerships(Contest("pirate", "points"))]
    assert pairs == [("Ann", "Bob"), ("Cy", "Di")]


def test_an_online_game_counts_with_real_cards_and_can_be_left_out(club):
    sheet_of(club, "duplicate", FOUR_HEARTS)
    sitting = game("duplicate").sitting(["ann", "Robot", "Another", "Third"], seed=1)
    table = Table.open(sitting, {"ann": "her phone"}, club, settings=Settings(level="quick"))
    while not table.sitting.board.is_over:
        if table.robot_view():
            table.play_robot()
        elif not table.state.offered:
            table.act("her phone", table.hint("her phone").action)
        else:
            table.play_for_partner("her phone", False)
    won, contest = table.sitting.sheet.net["ann"], ("duplicate", "points")
    assert won
    assert nets(club, Season(online=True)) == {contest: {"Ann": won}}
    assert nets(club)[contest]["Ann"] == 420 + won
    ledger.leave_out(club, table.id)
    assert nets(club) == nets(club, Season(online=False))
    assert [(each.kind, each.left_out) for each in history.occasions(club, 5)] == [("online", True), ("pad", False)]


def test_a_new_name_shows_on_old_sheets(club):
    pad = sheet_of(club, "rubber", FOUR_HEARTS)
    people.rename(club, people.find(club, "ANN"), "Annie")
    assert pads.load(club, pad.id).sheet.totals["Annie"] == nets(club)[RUBBER]["Annie"] == 120
    with pytest.raises(PartscoreError, match="merge them"):
        people.rename(club, people.find(club, "Bob"), "annie")


def test_merging_adds_up_two_names_and_the_old_one_still_means_the_person(club):
    sheet_of(club, "rubber", FOUR_HEARTS)
    annie = ["Annie", *FOUR[1:]]
    sheet_of(club, "rubber", result("4H", "Annie", 10), players=annie)
    people.merge(club, people.find(club, "Annie"), ann := people.find(club, "Ann"))
    assert nets(club)[RUBBER] == {"Ann": 240, "Cy": 240, "Bob": -240, "Di": -240}
    assert sheet_of(club, "rubber", players=annie).players[0] == "Ann"
    with pytest.raises(PartscoreError, match="two names for one person"):
        sheet_of(club, "cutthroat", players=["Ann", "Annie", "Bob"])
    people.free_name(club, ann, "Annie")
    assert people.named(club, "Annie") != ann


def test_two_who_sat_at_one_table_are_neither_merged_nor_removed(club):
    sheet_of(club, "rubber")
    ann, bob, *_ = people.everyone(club)
    with pytest.raises(PartscoreError, match="they are two people"):
        people.merge(club, ann, bob)
    with pytest.raises(PartscoreError, match="is on a sheet"):
        people.remove(club, ann)


def test_names_stay_text_in_a_spreadsheet_and_figures_stay_numbers(club):
    sheet_of(club, "rubber", result("4H", "=1+1", 10), players=["=1+1", "@SUM(A1)", "+44", "x;=2"])
    with ledger.reading(club) as book:
        lines = book.as_csv(book.contests()).splitlines()
    rows = list(csv.DictReader(lines, quoting=csv.QUOTE_NONNUMERIC))
    assert {row["name"]: row["net"] for row in rows} == {"'=1+1": 120, "'+44": 120, "'@SUM(A1)": -120, "x;=2": -120}
