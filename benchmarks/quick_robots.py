"""How the quick robots bid and play each game: python benchmarks/quick_robots.py [--deals N] [--seed N]"""

import argparse

from partscore.games import GAMES
from partscore.robots import robot
from partscore.robots.autoplay import play_boards


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    print("| Game | Not played | Bid to game | Contracts made | Reversed or nullo |\n|---|---|---|---|---|")
    for name in options.games:
        game = GAMES[name]
        *_, sitting = play_boards(game.sitting(seed=options.seed), robot("quick"), options.deals)
        dealt, scale = sitting.boards, game.scoring.scale
        played = [(board.contract, board.tricks) for board in dealt if board.contract and board.tricks is not None]
        shares = (
            1 - len(played) / len(dealt),
            sum(scale.trick_score(contract) >= scale.game for contract, _ in played) / len(dealt),
            sum(contract.margin(tricks) >= 0 for contract, tricks in played) / len(played),
            sum(contract.strain.reversed or contract.strain.nullo for contract, _ in played) / len(played),
        )
        print(f"| {game.title} | " + " | ".join(f"{share:.0%}" for share in shares) + " |", flush=True)


if __name__ == "__main__":
    main()
