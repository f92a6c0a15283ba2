"""Running a table, for terminal and browser alike: places, robots' turns, consent and saving."""

from partscore.table.state import Place, Remark, Settings, State
from partscore.table.table import StaleError, Table

__all__ = ["Place", "Remark", "Settings", "StaleError", "State", "Table"]
