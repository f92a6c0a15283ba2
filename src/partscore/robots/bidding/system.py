"""A bidding system, and the reader of its file. docs/bidding.md describes the language."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from pathlib import Path

from partscore.cards import SUITS
from partscore.cards.text import listed, plain, quoted
from partscore.decoding import decode
from partscore.errors import NotationError
from partscore.robots.bidding.conditions import Condition, letters_in, parse_condition
from partscore.robots.bidding.meaning import FLAGS
from partscore.robots.bidding.patterns import OPENING, VARIABLES, CallShape, Pattern
from partscore.rules import PASS, Call

SYSTEMS = ("acol", "sayc")
LARGEST_FILE = 500_000
_SUIT_NAMES = {name for suit in SUITS for name in (suit.word, suit.word[0])}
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
    heading: str


@dataclass(slots=True)
class Section:
    """The rules for some auctions, in order of preference."""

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
    examples: dict[tuple[Call, ...], str] = field(default_factory=dict)
    """The auctions that its convention card shows, each with its heading."""
    files: dict[Path, bytes] = field(default_factory=dict)
    """What it was read from."""
    sections: list[Section] = field(default_factory=list)
    _by_length: dict[int, list[tuple[Section, Pattern]]] = field(default_factory=dict)

    def patterns_for(self, calls: int) -> list[tuple[Section, Pattern]]:
        """Those worth trying after this many calls."""
        if calls not in self._by_length:
            self._by_length[calls] = [
                (section, pattern)
                for section in self.sections
                for pattern in section.patterns
                if len(pattern.calls) == calls or (pattern.open_ended and len(pattern.calls) < calls)
            ]
        return self._by_length[calls]

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return load_system, (self.source,)

    def __repr__(self) -> str:
        return f"load_system({self.source!r})"


def load_system(name: str | Path) -> System:
    """`acol`, `sayc`, or the path of a system file."""
    if isinstance(name, str) and plain(name) in SYSTEMS:
        return _built_in(plain(name))
    path = Path(name)
    if not _is_file(path):
        raise NotationError(f"{quoted(str(name))} is not a system: choose {listed([*SYSTEMS, 'a file'], 'or')}")
    system = _users(path)
    if any(_bytes_of(file) != data for file, data in system.files.items()):
        _users.cache_clear()
    return _users(path)


@cache
def _built_in(name: str) -> System:
    return _load(_FOLDER / f"{name}.txt", name)


@lru_cache(maxsize=8)
def _users(path: Path) -> System:
    return _load(path, str(path))


def read_example(text: str) -> tuple[Call, ...]:
    """One whole auction, written as in a system file."""
    pattern = OPENING if plain(text) == "opening" else Pattern.parse(_tidied(text))
    if not pattern.is_definite:
        raise NotationError(f"give one whole auction, such as `1H (X)`, and not {quoted(text)}")
    return pattern.example()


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


def _is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 - Path.is_file raises on a name that is too long


def _bytes_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise NotationError(f"cannot read {path}: {error.strerror}") from error
    if len(data) > LARGEST_FILE:
        raise NotationError(f"{path} is too large for a system: the limit is {LARGEST_FILE:,} bytes")
    return data


class _Reader:
    def __init__(self, system: System) -> None:
        self.system = system
        self.tags_given = {f"@{flag}" for flag in FLAGS}
        self.tags_used: dict[str, str] = {}

    def read(self, path: Path) -> None:
        """Add a file's sections, and then those of the files that it includes, which give way to its own."""
        self.system.files[path.resolve()] = data = _bytes_of(path)
        try:
            text = decode(data)
        except NotationError as error:
            raise NotationError(f"{path}: {error}") from None
        self.is_built_in = path.parent == _FOLDER
        self.included: list[Path] = []
        self.heading, self.judged = "", False
        self.section: Section | None = None
        for number, line in enumerate(text.splitlines(), start=1):
            self.place = f"{path}, line {number}"
            if line := " ".join(line.partition("#")[0].split()):
                try:
                    self._line(line, path)
                except NotationError as error:
                    raise NotationError(f"{self.place}: {error}") from None
        for other in self.included:
            if other.resolve() not in self.system.files:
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
                for text in rest.split("|"):
                    self.system.examples.setdefault(read_example(text), self.heading)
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
                self._add(_rule(line, self.judged, self.heading))

    def _add(self, rule: Rule) -> None:
        if self.section is None:
            raise NotationError("a rule needs an `opening` or `after` line above it")
        if not self.is_built_in:
            _check_can_follow(rule.call, self.section.patterns)
        self.section.rules.append(rule)
        self.tags_given |= rule.flags

    def _start(self, patterns: tuple[Pattern, ...], text: str) -> None:
        conditions = tuple(parse_condition(part, of_auction=True) for part in _parts(text))
        self.section = Section(patterns, conditions, tuple(letters_in(text.replace(",", " "))))
        self.system.sections.append(self.section)
        self.judged = False
        if self.is_built_in:
            return
        for pattern in patterns:
            if pattern.is_definite:
                self.system.examples.setdefault(pattern.example(), self.heading)
        for shape in (shape for pattern in patterns for shapes in pattern.calls for shape in shapes if shape.tag):
            self.tags_used.setdefault(shape.tag, self.place)


def _included(name: str, beside: Path) -> Path:
    built_in = {path.stem: path for path in _FOLDER.glob("*.txt")}
    path = built_in.get(plain(name), beside.parent / name)
    if not _is_file(path):
        raise NotationError(f"cannot include {quoted(name)}: name {listed([*SYSTEMS, 'a file beside this one'], 'or')}")
    return path


def _check_can_follow(call: CallShape, patterns: tuple[Pattern, ...]) -> None:
    """Where one auction is spelled out, the rule's call must be legal after it."""
    whole = replace(patterns[0], calls=(*patterns[0].calls, (call,)))
    if len(patterns) == 1 and whole.is_definite and call.word is not PASS:
        replace(whole, text=f"{whole.text} {call.word or call.level + call.strain}").example()


def _tidied(text: str) -> str:
    return re.sub(r"(?<=\d) ?- ?(?=\d)", "-", re.sub(r" ?(>=|>) ?", r" \1 ", text.translate(_TYPED)))


def _parts(text: str) -> list[str]:
    """The conditions between commas, with words in lower case and a capital letter for each suit that is named."""
    parts = (part.strip() for part in text.split(","))
    return [re.sub(r"(?<![@\w-])[A-Za-z][A-Za-z-]*", _cased, part) for part in parts if part]


def _cased(word: re.Match[str]) -> str:
    if word[0].lower() in _SUIT_NAMES:
        return word[0][0].upper()
    return word[0].lower() if len(word[0]) > 1 else word[0]


def _rule(line: str, judged: bool, heading: str) -> Rule:
    head, _, wording = line.partition(":")
    first, _, rest = _tidied(head).strip().partition(" ")
    call = CallShape.parse(first)
    if call.tag or "-" in call.level or call.strain in ("?", "nullo") or not (call.word or call.strain):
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
        call,
        tuple(conditions),
        tuple(usually),
        frozenset(flags),
        agrees,
        wording.strip(),
        tuple(letters),
        judged,
        heading,
    )
