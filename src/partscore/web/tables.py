"""Opening a table, its page, its record and its socket."""

import asyncio
from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, HTTPException, Query, Request, Response, WebSocket, WebSocketDisconnect
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from partscore.cards import Seat
from partscore.errors import IllegalError
from partscore.formats.record import played_part, read_record, write_record
from partscore.games import game
from partscore.robots import DEFAULT_LEVEL
from partscore.table import Settings, Table
from partscore.table.places import with_robot_names
from partscore.web.guest import Guest
from partscore.web.pages import Person, page, shared_link
from partscore.web.qr import qr_image
from partscore.web.rooms import TheRooms

router = APIRouter(tags=["tables"])


class NewTable(BaseModel):
    game: str = Field(max_length=40, examples=["chicago"])
    rules: dict[str, str] = Field(default={}, max_length=20, description="House rules.")
    players: int | None = Field(default=None, ge=3, le=5, description="Where the game allows a choice.")
    name: str = Field(default="", max_length=200, description="The opener's, who sits South.")
    company: Literal["robots", "friends"] = Field(default="robots", description="With friends, the deal waits.")
    hints: bool = True
    level: str = Field(default=DEFAULT_LEVEL, max_length=40)


class Opened(BaseModel):
    id: str
    path: str
    link: str = Field(description="The address to give to friends.")


def opened(request: Request, table: Table) -> Opened:
    path = f"/t/{table.id}"
    return Opened(id=table.id, path=path, link=shared_link(request, path))


@router.post("/api/tables", status_code=201)
async def open_table(wanted: NewTable, request: Request, rooms: TheRooms, person: Person) -> Opened:
    """Open a table. The visitor's cookie holds their seat, and makes them its opener."""
    chosen, name = game(wanted.game, wanted.rules), wanted.name.strip() or Seat.SOUTH.word
    places = range(wanted.players or chosen.player_counts[0])
    sitting = chosen.sitting(with_robot_names([name if place == Seat.SOUTH else None for place in places]))
    settings = Settings(wanted.hints, wanted.level)
    table = rooms.open(sitting, person, sitting.name(Seat.SOUTH), settings, started=wanted.company == "robots")
    return opened(request, table)


@router.post(
    "/api/records",
    status_code=201,
    openapi_extra={"requestBody": {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}},
)
async def open_record(request: Request, rooms: TheRooms, person: Person) -> Opened:
    """Open a table that goes on from a saved record. Everyone chooses their seat again."""
    sitting = await run_in_threadpool(read_record, await request.body())
    return opened(request, rooms.open(sitting, person, None, Settings(), started=False))


@router.get("/api/tables/{key}/record")
async def export_record(key: str, rooms: TheRooms) -> Response:
    """The table's finished deals, as a JSON record. A deal still in play is left out."""
    sitting = played_part(rooms.find(key).table.sitting)
    if sitting is None:
        raise HTTPException(409, "a deal still in play cannot be exported, and none has been finished yet")
    attachment = {"content-disposition": f'attachment; filename="partscore-{sitting.game.name}.json"'}
    return Response(write_record(sitting), media_type="application/json", headers=attachment)


@router.get("/t/{key}", include_in_schema=False)
async def table_page(key: str, request: Request, rooms: TheRooms) -> HTMLResponse:
    chosen, link = rooms.find(key).table.sitting.game, shared_link(request, f"/t/{key}")
    local = request.app.state.hosting.shared_url is None
    return page(request, "table.html", key=key, game=chosen, link=link, local=local)


@router.get("/t/{key}/qr.svg", include_in_schema=False)
async def table_qr(key: str, request: Request, rooms: TheRooms) -> Response:
    rooms.find(key)
    return qr_image(shared_link(request, f"/t/{key}"))


@router.websocket("/t/{key}/socket")
async def table_socket(
    key: str, socket: WebSocket, rooms: TheRooms, person: Person, pace: Annotated[float, Query(ge=0, le=3)] = 0
) -> None:
    await socket.accept()
    guest = Guest(person, pace)
    try:
        room = rooms.find(key)
        room.join(guest)
    except (HTTPException, IllegalError) as error:
        with suppress(WebSocketDisconnect):
            await socket.send_json({"refused": error.detail if isinstance(error, HTTPException) else str(error)})
            await socket.close(1008)
        return
    delivery = asyncio.create_task(guest.deliver(socket))
    try:
        while (message := await socket.receive())["type"] == "websocket.receive":
            room.hear(guest, message.get("text") or message.get("bytes") or "")
    finally:
        delivery.cancel()
        room.leave(guest)
