"""The solver against every reference case: python benchmarks/solver_agreement.py ../shared/cases"""

import argparse
import csv
import time
from pathlib import Path

from rich.progress import track

from partscore.solver import Position, Solver, solve_all


def table_agrees(solver: Solver, case: dict[str, str]) -> bool:
    table = solver.table(case["deal"])
    return all(table.tricks(*name.split("_")) == int(tricks) for name, tricks in case.items() if name != "deal")


def variant_agrees(solver: Solver, case: dict[str, str]) -> bool:
    return solver.tricks(Position(case["deal"], case["strain"], case["leader"], case["side"])) == int(case["tricks"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--jobs", type=int)
    arguments, wrong = parser.parse_args(), 0
    for name, agrees in (("variants.tsv", variant_agrees), ("tables.tsv", table_agrees)):
        cases = list(csv.DictReader((arguments.folder / name).read_text().splitlines(), delimiter="\t"))
        start, right = time.process_time(), 0
        for case, agreed in zip(track(cases, name), solve_all(agrees, cases, jobs=arguments.jobs), strict=True):
            right += agreed
            if not agreed:
                print("disagrees:", *case.values(), flush=True)
        print(f"{name}: {right} of {len(cases)} agree, in {time.process_time() - start:.0f} s of CPU", flush=True)
        wrong += len(cases) - right
    raise SystemExit(wrong > 0)


if __name__ == "__main__":
    main()
