"""A result as it is typed at the table: `4S N +1`, `3NT Ann with Cy 8 tricks`, `2Hx E -1 honours W 100`."""

import re
from dataclasses import replace

from partscore.cards.text import quoted
from partscore.errors import NotationError, PartscoreError
from partscore.rules import Contract, parse_contract
from partscore.rules.call import BOOK
from partscore.rules.contract import TRICKS
from partscore.scoring import Result
from partscore.scoring.check import parse_honours
from partscore.scoring.players import find_player

LONGEST_LINE = 200
_HCP = r"\b(?:hcp ?([0-9]{1,2})|([0-9]{1,2}) ?(?:hcp|points))\b"
_HONOURS = r"\bhonou?rs (.+)$"
_ALLY = r" with (.+?)(?= [-+=0-9]| made| down|$)"
_ENDING = (
    r"(?:=| made|(?P<margin>[-+] ?[0-9]{1,2})| down (?P<down>[0-9]{1,2})| (?P<won>[0-9]{1,2})(?P<word> ?tricks?)?)$"
)


def parse_typed_result(line: str, players: tuple[str, ...]) -> Result:
    """What is left out stays None, for the sheet to ask about."""
    if len(line) > LONGEST_LINE:
        raise NotationError(f"a result is at most {LONGEST_LINE} characters")
    text = " ".join(line.replace(",", " ").replace("−", "-").replace("–", "-").split())
    text, hcp = _cut(_HCP, text)
    text, honours = _cut(_HONOURS, text)
    text, ally = _cut(_ALLY, text)
    text, ending = _cut(_ENDING, text)
    result = replace(
        _contract_and_declarer(text, players),
        partner=ally[1] if ally else None,
        honours=parse_honours(honours[1]) if honours else None,
        hcp=int(hcp[1] or hcp[2]) if hcp else None,
    )
    return replace(result, tricks=_tricks(ending, result.contract)) if ending and result.contract else result


def _cut(pattern: str, text: str) -> tuple[str, re.Match[str] | None]:
    match = re.search(pattern, text, re.IGNORECASE)
    return (text if match is None else (text[: match.start()] + text[match.end() :]).strip()), match


def _contract_and_declarer(text: str, players: tuple[str, ...]) -> Result:
    stranger: PartscoreError | None = None
    for end in range(len(text), 0, -1):
        try:
            contract = parse_contract(text[:end])
        except NotationError:
            continue
        rest = re.sub("^by ", "", text[end:].strip(), flags=re.IGNORECASE)
        try:
            if contract or not rest:
                return Result(contract, find_player(rest, players) if rest else None)
        except PartscoreError as error:
            stranger = stranger or (error if text[end] == " " else None)
    raise stranger or NotationError(
        f"{quoted(text)} is not a result: write contract, declarer and result, as in 4S N +1"
    )


def _tricks(ending: re.Match[str], contract: Contract) -> int:
    if ending["won"] is None:
        return contract.tricks_for(
            -int(ending["down"]) if ending["down"] else int((ending["margin"] or "0").replace(" ", ""))
        )
    number = int(ending["won"])
    if not ending["word"] and number <= TRICKS - BOOK - contract.level:
        raise NotationError(f"{number} could be tricks or overtricks: write +{number} or {number} tricks")
    return number
