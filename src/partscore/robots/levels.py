from partscore.cards.text import listed, plain, quoted
from partscore.errors import NotationError
from partscore.robots.player import Robot
from partscore.robots.quick import QuickRobot

LEVELS = ("quick",)
DEFAULT_LEVEL = "quick"


def robot(level: str = DEFAULT_LEVEL) -> Robot:
    if plain(level) not in LEVELS:
        raise NotationError(f"{quoted(level)} is not a level: choose {listed(LEVELS, 'or')}")
    return QuickRobot()
