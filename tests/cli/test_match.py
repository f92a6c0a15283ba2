import json
import re

import pytest


@pytest.fixture(autouse=True)
def own_cache(monkeypatch, tmp_path):
    monkeypatch.setattr("partscore.cli.runs.user_cache_path", lambda name: tmp_path)


@pytest.mark.parametrize(("game", "figure"), [("duplicate", "imps_per_deal"), ("cutthroat", "net_per_deal")])
def test_the_json_has_the_figure_and_its_standard_error(run, game, figure):
    arguments = "match", "--game", game, "--deals", 4, "--seed", 1, "--bidding-only", "--jobs", 1, "--json"
    ran = run(*arguments)
    answer = json.loads(ran.out)
    assert set(answer) == {"deals", figure, "standard_error", "seed"}
    assert (answer["deals"], ran.status, ran.err) == (4, 0, "")
    assert answer["standard_error"] > 0
    assert run(*arguments).out == ran.out


def test_people_get_a_sentence_with_the_seed_to_repeat_it(run):
    ran = run("match", "--game", "pirate", "--deals", 2, "--a", "quick", "--b", "quick", "--jobs", 1)
    assert re.fullmatch(r"quick against quick: \+0\.00 ± 0\.00 points net a deal \(2 deals, seed \d+\)\n", ran.out)


def test_one_deal_has_no_standard_error(run):
    assert json.loads(run("match", "--deals", 1, "--a", "quick", "--json").out)["standard_error"] is None


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--deals", 0), "from 1 to 1,000,000 deals"),
        (("--game", "whist"), "'whist' is not a game"),
        (("--rule", "expose=on"), "expose"),
        (("--a", "acol:grandmaster"), "team A: 'grandmaster' is not a level"),
    ],
)
def test_bad_arguments_are_refused(run, arguments, cause):
    ran = run("match", *arguments)
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err
