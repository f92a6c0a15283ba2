"""The engine's speed on one core, and how soon `partscore score` answers: python benchmarks/engine.py"""

import argparse
import statistics
import subprocess
import sys
import time
from random import Random

from partscore import GAMES, Game

SHEET = b"contract,declarer,tricks\n7NT,E,13\n4H,N,11\n3NT,N,10\n"


def deals_a_second(game: Game, deals: int) -> float:
    """Each deal is shuffled, bid and played by random legal actions, and scored. Those not played out do not count."""
    rng, sitting, played = Random(1), game.sitting(seed=1), 0
    start = time.process_time()
    while played < deals:
        while actions := sitting.board.legal_actions():
            sitting = sitting.apply(rng.choice(actions))
        played += sitting.board.play is not None
        sitting = sitting.next_deal()
    return deals / (time.process_time() - start)


def seconds_to_score(*flags: str) -> float:
    times = []
    for _ in range(11):
        start = time.perf_counter()
        command = [sys.executable, "-m", "partscore", "score", "rubber", "-", *flags]
        subprocess.run(command, input=SHEET, capture_output=True, check=True)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500)
    deals = parser.parse_args().deals
    for game in GAMES.values():
        print(f"{game.name:10} {deals_a_second(game, deals):6.0f} deals a second", flush=True)
    print(f"score --json {seconds_to_score('--json'):.2f} s\nscore        {seconds_to_score():.2f} s")


if __name__ == "__main__":
    main()
