"""Running an evening: its company, and a scorepad for each table of each round."""

import json
import secrets
from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from itertools import islice

from partscore.club import pads, people
from partscore.club.evening import Evening, Played
from partscore.club.pad import Sat
from partscore.club.people import Person
from partscore.club.plans import COMPANY, Plan
from partscore.club.store import Club
from partscore.errors import IllegalError

MOST_ROUNDS = 60


def start(club: Club, names: Sequence[str], plan: Plan, day: date | None = None) -> Evening:
    """Open an evening, and seat its first round."""
    key = secrets.token_urlsafe(12)
    plan.tables(len(names))
    with club.transaction() as db:
        day = day or date.today()
        db.execute("INSERT INTO evenings VALUES (?, ?, ?, '{}', 0)", (key, day.isoformat(), json.dumps(plan.to_json())))
        for name in names:
            person = people.named(club, name)
            if not db.execute("INSERT OR IGNORE INTO attendance VALUES (?, ?, 1)", (key, person.id)).rowcount:
                raise IllegalError(f"{person.name} is named twice")
        seat(club, key, 1)
        return _reloaded(club, key)


def load(club: Club, key: str) -> Evening | None:
    row = club.db.execute("SELECT * FROM evenings WHERE id = ?", (key,)).fetchone()
    if row is None:
        return None
    company = club.db.execute(
        "SELECT id, name, present FROM attendance JOIN people ON person = id WHERE evening = ?"
        " ORDER BY attendance.rowid",
        (key,),
    ).fetchall()
    out = club.db.execute(
        "SELECT round, id, name FROM sit_outs JOIN people ON person = id WHERE evening = ?", (key,)
    ).fetchall()
    sheets = pads.of_evening(club, key)
    rounds = (
        Played(
            number,
            tuple(pad for pad in sheets if pad.sat and pad.sat.round == number),
            tuple(Person(person, name) for when, person, name in out if when == number),
        )
        for number in sorted({pad.sat.round for pad in sheets if pad.sat})
    )
    return Evening(
        key,
        date.fromisoformat(row["day"]),
        Plan.from_json(json.loads(row["plan"])),
        {unit: Decimal(stake) for unit, stake in json.loads(row["stakes"]).items()},
        bool(row["ended"]),
        tuple(Person(person, name) for person, name, present in company if present),
        tuple(Person(person, name) for person, name, present in company if not present),
        tuple(rounds),
    )


def arrive(club: Club, key: str, name: str) -> None:
    """They are seated from the next round."""
    with club.transaction() as db:
        evening, person = _running(club, key), people.named(club, name)
        if person not in evening.present and len(evening.present) >= COMPANY[-1]:
            raise IllegalError(f"an evening is for {COMPANY[-1]} people at most")
        db.execute("INSERT INTO attendance VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET present = 1", (key, person.id))


def leave(club: Club, key: str, person: int) -> None:
    """They keep their score, and are not seated again."""
    with club.transaction() as db:
        _running(club, key)
        db.execute("UPDATE attendance SET present = 0 WHERE evening = ? AND person = ?", (key, person))


def seat(club: Club, key: str, number: int, plan: Plan | None = None, order: Sequence[int] | None = None) -> None:
    """Seat round `number`: the next, which closes the last, or the present one afresh if nothing is written in it.

    `order` puts people in the seats table by table, and then out, instead of the rotation.
    """
    with club.transaction() as db:
        evening = _running(club, key)
        plan, rounds = plan or evening.plan, list(evening.rounds)
        tables = plan.tables(len(evening.present))
        if rounds and number == rounds[-1].number and not rounds[-1].started:
            _drop(club, key, rounds.pop())
        elif number != len(rounds) + 1:
            raise IllegalError(f"round {len(rounds)} has begun")
        elif number > MOST_ROUNDS:
            raise IllegalError(f"an evening has at most {MOST_ROUNDS} rounds")
        for pad in rounds[-1].pads if rounds else ():
            pads.close(club, pad)
        names = {person.id: person.name for person in evening.present}
        if order is None:
            drawn = plan.draw(list(names), [each.seating for each in rounds])
            order = [person for group in (*drawn.tables, drawn.out) for person in group]
        elif sorted(order) != sorted(names):
            raise IllegalError("everyone who is here needs one place, and only one")
        waiting = iter(order)
        for table, (chosen, size) in enumerate(tables, 1):
            compare = plan.compared(len(names)) if chosen.scoring.method.numbers_boards else None
            players = [names[person] for person in islice(waiting, size)]
            pads.start(club, chosen, players, day=evening.day, sat=Sat(key, number, table, compare))
        db.executemany("INSERT INTO sit_outs VALUES (?, ?, ?)", [(key, number, person) for person in waiting])
        db.execute("UPDATE evenings SET plan = ? WHERE id = ?", (json.dumps(plan.to_json()), key))


def end(club: Club, key: str) -> None:
    """Close what is unfinished. From now on only the host may change the evening."""
    with club.transaction() as db:
        for played in _reloaded(club, key).rounds:
            for pad in played.pads:
                pads.close(club, pad)
        db.execute("UPDATE evenings SET ended = 1 WHERE id = ?", (key,))


def reopen(club: Club, key: str) -> None:
    with club.transaction() as db:
        db.execute("UPDATE evenings SET ended = 0 WHERE id = ?", (key,))


def set_stake(club: Club, key: str, unit: str, stake: Decimal | None) -> None:
    with club.transaction() as db:
        stakes = {name: str(amount) for name, amount in {**_reloaded(club, key).stakes, unit: stake}.items() if amount}
        db.execute("UPDATE evenings SET stakes = ? WHERE id = ?", (json.dumps(stakes), key))


def set_day(club: Club, key: str, day: date) -> None:
    with club.transaction() as db:
        db.execute("UPDATE evenings SET day = ? WHERE id = ?", (day.isoformat(), key))
        for pad in pads.of_evening(club, key):
            pads.set_day(club, pad.id, day)


def delete(club: Club, key: str) -> None:
    with club.transaction() as db:
        for pad in pads.of_evening(club, key):
            pads.delete(club, pad.id)
        db.execute("DELETE FROM evenings WHERE id = ?", (key,))


def _drop(club: Club, key: str, played: Played) -> None:
    for pad in played.pads:
        pads.delete(club, pad.id)
    club.db.execute("DELETE FROM sit_outs WHERE evening = ? AND round = ?", (key, played.number))


def _running(club: Club, key: str) -> Evening:
    evening = _reloaded(club, key)
    if evening.ended:
        raise IllegalError("this evening has ended")
    return evening


def _reloaded(club: Club, key: str) -> Evening:
    if (evening := load(club, key)) is None:
        raise IllegalError("this evening has been deleted")
    return evening
