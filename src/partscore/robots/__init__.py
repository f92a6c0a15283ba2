"""Robots that see only their own view."""

from partscore.robots.levels import DEFAULT_LEVEL, LEVELS, robot
from partscore.robots.player import Advice, Player, Robot

__all__ = ["DEFAULT_LEVEL", "LEVELS", "Advice", "Player", "Robot", "robot"]
