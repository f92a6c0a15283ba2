"""Robots that see only their own view."""

from partscore.robots.levels import DEFAULT_LEVEL, DEFAULT_SYSTEM, LEVELS, robot
from partscore.robots.player import Advice, Player, Ranked, Robot

__all__ = ["DEFAULT_LEVEL", "DEFAULT_SYSTEM", "LEVELS", "Advice", "Player", "Ranked", "Robot", "robot"]
