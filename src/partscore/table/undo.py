"""Taking back one's last action, and all that followed it, with the consent of the people on the other side."""

from dataclasses import replace

from partscore.cards import Seat
from partscore.errors import IllegalError
from partscore.rules import Board, Claim, Reply
from partscore.table.state import State, UndoRequest


def may_ask(state: State, person: str | None) -> bool:
    return state.undo is None and not state.sitting.board.is_over and _has_acted(state, state.seat_of(person))


def ask(state: State, person: str) -> State:
    place, board, seat = state.held_by(person), state.sitting.board, state.seat_of(person)
    if board.is_over:
        raise IllegalError("the deal is over, so nothing can be taken back")
    if state.undo is not None:
        raise IllegalError("an undo has already been asked for")
    if seat is None or not _has_acted(state, seat):
        raise IllegalError("you have nothing to take back")
    before, earlier = _before_last_action(board, seat)
    # Sides are as they were then: in a solo game, today's ally was a rival in the auction.
    pair = next((pair for pair in board.rules.partnerships if seat in pair), (seat,))
    side = earlier.seating.side_of(seat) if earlier.seating else pair
    others = (state.place_at(other) for other in board.rules.seats if other not in side)
    awaited = tuple(other.number for other in others if other.person not in (None, person))
    return _settled(replace(state, undo=UndoRequest(place.number, before, awaited)))


def answer(state: State, person: str, agree: bool) -> State:
    """The asker's own no withdraws the request."""
    place, request = state.held_by(person), state.undo
    if request is None:
        raise IllegalError("nobody is asking to undo")
    if place.number == request.asker and not agree:
        return replace(state, undo=None)
    if place.number not in request.awaited:
        raise IllegalError("it is for the other side to allow an undo")
    if not agree:
        return replace(state, undo=None).noting(f"{place.name} does not allow the undo.")
    awaited = tuple(number for number in request.awaited if number != place.number)
    return _settled(replace(state, undo=request._replace(awaited=awaited)))


def _settled(state: State) -> State:
    request = state.undo
    if request is None or request.awaited:
        return state
    after = state.moved(state.sitting.rewind(request.kept))
    reasons = {place: why for place, why in state.reasons.items() if place < len(after.sitting.board.auction.log)}
    after = replace(after, fence=after.step, reasons=reasons)
    return after.noting(f"{state.places[request.asker].name} takes back a turn.")


def _has_acted(state: State, seat: Seat | None) -> bool:
    board = state.sitting.board
    if seat is None:
        return False
    discarded = board.rules.dealing.discards and seat in board.discards
    return bool(discarded) or any(spoken.seat == seat for spoken in board.auction.log)


def _before_last_action(board: Board, seat: Seat) -> tuple[int, Board]:
    """Claims and their answers are passed over, since a hand once faced cannot be unseen."""
    position = board.rewind(0)
    found = 0, position
    for count, action in enumerate(board.actions):
        if position.actor == seat and not isinstance(action, Claim | Reply):
            found = count, position
        position = position.apply(action)
    return found
