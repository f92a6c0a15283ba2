"""A sample of the reference cases. benchmarks/solver_agreement.py runs them all."""

import csv

from partscore.cards import Deal, Seat
from partscore.solver import Position, Solver


def cases(shared, name):
    return list(csv.DictReader((shared / "cases" / name).read_text().splitlines(), delimiter="\t"))


def test_tables(shared):
    solver = Solver()
    for case in cases(shared, "tables.tsv")[::250]:
        table = solver.table(deal := case.pop("deal"))
        assert {name: str(table.tricks(*name.split("_"))) for name in case} == case, deal


def test_nullos_and_partners_side_by_side(shared):
    solver, every = Solver(), cases(shared, "variants.tsv")
    short = [case for case in every if len(Deal.parse(case["deal"])[Seat.NORTH]) <= 9]
    for case in short + [case for case in every if case not in short][::25]:
        position = Position(case["deal"], case["strain"], case["leader"], case["side"])
        assert solver.tricks(position) == int(case["tricks"]), case
