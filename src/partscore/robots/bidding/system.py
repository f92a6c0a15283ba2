"""A bidding system, and the reader of its file. docs/bidding.md describes the language."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from partscore.cards.text import listed, plain, quoted
from partscore.decoding import decode
from partscore.errors import NotationError, about
from partscore.robots.bidding.conditions import Condition, letters_in, parse_condition
from partscore.robots.bidding.meaning import FLAGS
from partscore.robots.bidding.patterns import NAMED, OPENING, VARIABLES, CallShape, Pattern

SYSTEMS = ("acol", "sayc")
DEFAULT_SYSTEM = "acol"
LARGEST_FILE = 500_000
_FOLDER = Path(__file__).parent / "systems"
_TYPED = str.maketrans("♣♧♦♢♥♡♠♤−–—", "CCDDHHSS---", "\ufe0e\ufe0f\ufeff\u200b")


@dataclass(frozen=True, slots=True)
class Rule:
    """One line of a system. It chooses the call, explains it, and tells the others what to infer."""

    call: CallShape
    conditions: tuple[Condition, ...]
    usually: tuple[Condition, ...]
    """What partner should expect, without its being promised."""
    flags: frozenset[str]
    agrees: str | None
    wording: str
    letters: tuple[str, ...]
    judged: bool
    """Whether it only offers the call to judgement."""


@dataclass(slots=True)
class Section:
    """The rules for some auctions, in order of preference."""

    heading: str
    patterns: tuple[Pattern, ...]
    conditions: tuple[Condition, ...] = ()
    letters: tuple[str, ...] = ()
    rules: list[Rule] = field(default_factory=list)


@dataclass(eq=False, repr=False)
class System:
    """A bidding system. Get one from `load_system`."""

    source: str
    """Its name or its file's path, as `load_system` takes it."""
    title: str = ""
    summary: str = ""
    examples: list[tuple[str, Pattern]] = field(default_factory=list)
    """The auctions that its convention card shows, each under a heading."""
    sections: list[Section] = field(default_factory=list)

    @cached_property
    def by_length(self) -> list[list[tuple[Section, Pattern]]]:
        """The patterns worth trying after 0, 1, 2... calls. The last list is for all longer auctions."""
        pairs = [(section, pattern) for section in self.sections for pattern in section.patterns]
        longest = max(len(pattern.calls) for _, pattern in pairs)
        return [
            [(section, pattern) for section, pattern in pairs if pattern.open_ended or len(pattern.calls) == calls]
            for calls in range(longest + 2)
        ]

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return load_system, (self.source,)

    def __repr__(self) -> str:
        return f"load_system({self.source!r})"


def load_system(name: str | Path = DEFAULT_SYSTEM) -> System:
    """`acol`, `sayc`, or the path of a system file."""
    if isinstance(name, str) and plain(name) in SYSTEMS:
        return _built_in(plain(name))
    path = Path(name)
    if not path.is_file():
        raise NotationError(f"{quoted(str(name))} is not a system: choose {listed([*SYSTEMS, 'a file'], 'or')}")
    return _load(path, str(path))


@cache
def _built_in(name: str) -> System:
    return _load(_FOLDER / f"{name}.txt", name)


def _load(path: Path, source: str) -> System:
    reader = _Reader(System(source))
    reader.read(path)
    system = reader.system
    if not any(section.rules for section in system.sections):
        raise NotationError(f"{path} has no rules: start with `include acol`, or with `opening` and a rule")
    for tag, place in reader.tags_used.items():
        if tag not in reader.tags_given:
            raise NotationError(f"{place}: no rule gives the tag {quoted(tag)}")
    system.title = system.title or path.stem
    return system


def _text_of(path: Path) -> str:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise NotationError(f"{path} is too large for a system: the limit is {LARGEST_FILE:,} bytes")
        data = path.read_bytes()
    except OSError as error:
        raise NotationError(f"cannot read {path}: {error.strerror}") from error
    with about(str(path)):
        return decode(data)


class _Reader:
    def __init__(self, system: System) -> None:
        self.system = system
        self.paths: list[Path] = []
        self.tags_given = {f"@{flag}" for flag in FLAGS}
        self.tags_used: dict[str, str] = {}

    def read(self, path: Path) -> None:
        """Add a file's sections, and then those of the files that it includes, which give way to its own."""
        self.paths.append(path.resolve())
        self.included: list[Path] = []
        self.heading, self.judged = "", False
        self.section: Section | None = None
        for number, line in enumerate(_text_of(path).splitlines(), start=1):
            self.place = f"{path}, line {number}"
            if line := " ".join(line.partition("#")[0].strip("\ufeff").split()):
                try:
                    self._line(line, path)
                except NotationError as error:
                    raise NotationError(f"{self.place}: {error}") from None
        for other in self.included:
            if other.resolve() not in self.paths:
                self.read(other)

    def _line(self, line: str, path: Path) -> None:
        keyword, _, rest = line.partition(" ")
        match keyword.lower().removesuffix(":"):
            case "system":
                self.system.title = self.system.title or rest
            case "summary":
                self.system.summary = self.system.summary or rest
            case "include":
                self.included.append(_included(rest, path))
            case "card":
                self.system.examples += [(self.heading, _example(text)) for text in _tidied(rest).split("|")]
            case "opening":
                self._start((OPENING,), _tidied(rest).removeprefix("if "))
            case "after":
                auctions, _, conditions = _tidied(rest).removesuffix(":").partition(" if ")
                self._start(tuple(Pattern.parse(text) for text in auctions.split("|")), conditions)
            case "judge" if not rest:
                self.judged = True
            case _ if line.startswith("[") and line.endswith("]"):
                self.heading = line[1:-1].strip()
            case _:
                rule = _rule(line, self.judged)
                if self.section is None:
                    raise NotationError("a rule needs an `opening` or `after` line above it")
                self.section.rules.append(rule)
                self.tags_given |= rule.flags

    def _start(self, patterns: tuple[Pattern, ...], text: str) -> None:
        conditions = tuple(parse_condition(part, of_auction=True) for part in _parts(text))
        self.section = Section(self.heading, patterns, conditions, tuple(letters_in(text.replace(",", " "))))
        self.system.sections.append(self.section)
        self.judged = False
        for shape in (shape for pattern in patterns for shapes in pattern.calls for shape in shapes if shape.tag):
            self.tags_used.setdefault(shape.tag, self.place)


def _included(name: str, beside: Path) -> Path:
    built_in = {path.stem: path for path in _FOLDER.glob("*.txt")}
    path = built_in.get(plain(name), beside.parent / name)
    if not path.is_file():
        raise NotationError(f"cannot include {quoted(name)}: name {listed([*SYSTEMS, 'a file beside this one'], 'or')}")
    return path


def _example(text: str) -> Pattern:
    pattern = OPENING if text.strip() == "opening" else Pattern.parse(text)
    plain_calls = (
        len(shapes) == 1 and (shapes[0].word or (shapes[0].level.isdigit() and shapes[0].strain in (*NAMED, "NT")))
        for shapes in pattern.calls
    )
    if pattern.open_ended or not all(plain_calls):
        raise NotationError(f"the card needs one whole auction, such as `1H (X)`, and not {quoted(text)}")
    return pattern


def _tidied(text: str) -> str:
    return re.sub(r"(?<=\d) ?- ?(?=\d)", "-", re.sub(r" ?(>=|>) ?", r" \1 ", text.translate(_TYPED)))


def _parts(text: str) -> list[str]:
    """The conditions between commas, with their words in lower case. Single letters are suits, and keep theirs."""
    parts = (part.strip() for part in text.split(","))
    return [re.sub(r"(?<![@\w-])[A-Za-z][A-Za-z-]+", lambda word: word[0].lower(), part) for part in parts if part]


def _rule(line: str, judged: bool) -> Rule:
    head, _, wording = line.partition(":")
    first, _, rest = _tidied(head).strip().partition(" ")
    call = CallShape.parse(first)
    if call.tag or "-" in call.level or call.strain == "?" or not (call.word or call.strain):
        raise NotationError(f"a rule makes one call, such as 2H, _x or X, and not {quoted(first)}")
    if not wording.strip():
        raise NotationError("this rule has no wording: end it with a colon and the call's name")
    conditions, usually, flags, agrees = [], [], set(), None
    for part in _parts(rest):
        if part in FLAGS or re.fullmatch(r"@[\w-]+", part):
            flags.add(part)
        elif agreed := re.fullmatch("agrees ([SHDCMWmwxyz])", part):
            agrees = agreed[1]
        elif part.startswith("usually "):
            usually.append(parse_condition(part.removeprefix("usually ")))
        else:
            conditions.append(parse_condition(part))
    named = re.findall(r"\{(.*?)\}", wording)
    if unknown := [letter for letter in named if letter not in VARIABLES]:
        raise NotationError(
            f"{quoted(unknown[0])} in the wording is not a suit's letter: use {listed(VARIABLES, 'or')}"
        )
    letters = dict.fromkeys(letters_in(" ".join([call.strain, rest.replace(",", " "), *named])))
    return Rule(
        call, tuple(conditions), tuple(usually), frozenset(flags), agrees, wording.strip(), tuple(letters), judged
    )
