"""Keeping the ledger in order: its people, what it counts, and a backup."""

from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from partscore.club import backups, history, ledger, pads, people
from partscore.club.people import Person
from partscore.web.access import HostOnly
from partscore.web.ledger.season import ledger_page
from partscore.web.pages import TheClub
from partscore.web.scorepad.forms import Named, PersonNumber

_A_PAGE = 30

router = APIRouter(tags=["ledger"], route_class=HostOnly)


class Merger(BaseModel):
    into: PersonNumber = Field(description="The person who remains.")


class Counting(BaseModel):
    counted: bool


def _found(number: PersonNumber, club: TheClub) -> Person:
    if (person := people.load(club, number)) is None:
        raise HTTPException(404, "there is no such person: they may have been merged with another")
    return person


ThePerson = Annotated[Person, Depends(_found)]


@router.get("/ledger/people", include_in_schema=False)
def people_page(request: Request, club: TheClub) -> HTMLResponse:
    everyone = [(person, people.other_names(club, person)) for person in people.everyone(club)]
    return ledger_page(request, "people.html", everyone=everyone)


@router.get("/ledger/history", include_in_schema=False)
def history_page(request: Request, club: TheClub, page: Annotated[int, Query(ge=1, le=10**6)] = 1) -> HTMLResponse:
    found = history.occasions(club, _A_PAGE + 1, (page - 1) * _A_PAGE)
    return ledger_page(request, "history.html", occasions=found[:_A_PAGE], page=page, more=len(found) > _A_PAGE)


@router.get("/api/people")
def list_people(club: TheClub) -> list[dict[str, int | str]]:
    return [person._asdict() for person in people.everyone(club)]


@router.patch("/api/people/{number}", status_code=204)
def rename_person(named: Named, person: ThePerson, club: TheClub) -> None:
    people.rename(club, person, named.name)


@router.post("/api/people/{number}/merge")
def merge_person(merger: Merger, person: ThePerson, club: TheClub) -> dict[str, str]:
    """Give all that this person has played to another. Their name then means the other."""
    people.merge(club, person, _found(merger.into, club))
    return {"path": f"/ledger/people/{merger.into}"}


@router.post("/api/people/{number}/free", status_code=204)
def free_name(named: Named, person: ThePerson, club: TheClub) -> None:
    """Let a name that was merged into this person mean somebody else from now on."""
    people.free_name(club, person, named.name)


@router.delete("/api/people/{number}", status_code=204)
def remove_person(person: ThePerson, club: TheClub) -> None:
    """Only someone who is on no sheet."""
    people.remove(club, person)


@router.put("/api/ledger/{source}", status_code=204)
def count(source: str, counting: Counting, club: TheClub) -> None:
    """Count a sheet or an online sitting in the ledger, or leave it out."""
    with club.transaction():
        if counting.counted and (pad := pads.load(club, source)) and pad.waiting:
            pads.admit(club, source)
        ledger.leave_out(club, source, not counting.counted)


@router.get("/api/backup")
def download_backup(club: TheClub) -> Response:
    """The file that `partscore restore` reads."""
    name = backups.file_name(date.today())
    with TemporaryDirectory(prefix="partscore-") as folder:
        backups.back_up(club, path := Path(folder) / name)
        attachment = {"content-disposition": f'attachment; filename="{name}"'}
        return Response(path.read_bytes(), media_type="application/vnd.sqlite3", headers=attachment)
