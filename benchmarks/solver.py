"""The solver's speed beside DDS's, on the same random deals: python benchmarks/solver.py [WORK]...

Each solver has one thread and is timed in CPU time. They take turns, deal by deal, and their answers are compared.
"""

import argparse
import statistics
import time
from collections.abc import Callable
from random import Random

from endplay import _dds, dds, types

from partscore.cards import SEATS, Deal, Seat
from partscore.rules import NATURAL_STRAINS, NO_TRUMP, NULLO, Strain
from partscore.solver import Position, Solver, solve_all

Work = Callable[[Deal, Strain], object]
solver = Solver()


def denomination(strain: Strain) -> types.Denom:
    return types.Denom.find(str(strain))


def west_leads(deal: Deal, strain: Strain) -> types.Deal:
    return types.Deal(str(deal), first=types.Player.west, trump=denomination(strain))


def our_table(deal: Deal, _: Strain) -> list[int]:
    table = solver.table(deal)
    return [table.tricks(seat, strain) for strain in NATURAL_STRAINS for seat in SEATS]


def dds_table(deal: Deal, _: Strain) -> list[int]:
    table = dds.calc_dd_table(types.Deal(str(deal)))
    return [table[denomination(strain), types.Player(seat)] for strain in NATURAL_STRAINS for seat in SEATS]


def our_leads(deal: Deal, strain: Strain) -> dict[str, int]:
    return {str(card): tricks for card, tricks in solver.cards(Position(deal, strain, Seat.WEST, "EW")).items()}


def dds_leads(deal: Deal, strain: Strain) -> dict[str, int]:
    return {card.suit.name[0].upper() + card.rank.abbr: won for card, won in dds.solve_board(west_leads(deal, strain))}


def our_solve(side: str) -> Work:
    return lambda deal, strain: solver.tricks(Position(deal, strain, Seat.WEST, side))


def dds_solve(deal: Deal, strain: Strain) -> int:
    return next(iter(dds.solve_board(west_leads(deal, strain), dds.solve.SolveMode.OptimalOne)))[1]


def our_side_by_side(deal: Deal, strain: Strain) -> object:
    """The leader's partner plays second or last, as a card's place decides."""
    return our_solve("NW" if deal[Seat.NORTH].bits.bit_length() % 2 else "SW")(deal, strain)


# Ours, DDS's, whether they answer the same question, and how the times are summed up.
RACES: dict[str, tuple[Work, Work, bool, Callable[[list[float]], float]]] = {
    "table": (our_table, dds_table, True, statistics.mean),
    "leads": (our_leads, dds_leads, True, statistics.mean),
    "solve": (our_solve("EW"), dds_solve, True, statistics.mean),
    "side-by-side": (our_side_by_side, dds_solve, False, statistics.mean),
    "nullo": (
        lambda deal, _: our_solve("EW")(deal, NULLO),
        lambda deal, _: dds_solve(deal, NO_TRUMP),
        False,
        statistics.median,
    ),
}


def race(name: str, deals: list[Deal]) -> str:
    ours, theirs, same_question, average = RACES[name]
    times: dict[Work, list[float]] = {ours: [], theirs: []}
    nodes = solver.nodes
    for number, deal in enumerate(deals):
        solver.reset()
        answers = []
        for work, taken in times.items():
            start = time.process_time()
            answers.append(work(deal, NATURAL_STRAINS[number % len(NATURAL_STRAINS)]))
            taken.append(1000 * (time.process_time() - start))
        if same_question and answers[0] != answers[1]:
            raise SystemExit(f"the solvers disagree on {deal}: {answers}")
    mine, other = (average(taken) for taken in times.values())
    return (
        f"{average.__name__} {mine:.1f} ms, DDS {other:.1f} ms: {other / mine:.2f} times its speed, "
        f"{mine / other:.2f} times its time (worst {max(times[ours]):.0f} ms, "
        f"{(solver.nodes - nodes) // len(deals):,} cards played a deal)"
    )


def threads(deals: list[Deal]) -> str:
    """By the clock, so it needs two idle cores."""
    seconds = []
    for jobs in (1, 2):
        start = time.perf_counter()
        list(solve_all(Solver.table, deals, jobs=jobs))
        seconds.append(time.perf_counter() - start)
    return f"one {seconds[0]:.1f} s, two {seconds[1]:.1f} s: {seconds[0] / seconds[1]:.2f} times the speed"


def main() -> None:
    names = [*RACES, "threads"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", nargs="*", default=names, help=f"any of {', '.join(names)}")
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    _dds.SetMaxThreads(1)
    rng = Random(arguments.seed)
    deals = [Deal.random(rng) for _ in range(arguments.deals)]
    for name in arguments.work:
        print(f"{name:13}{threads(deals) if name == 'threads' else race(name, deals)}", flush=True)


if __name__ == "__main__":
    main()
