"""Portable Bridge Notation 2.1: its loose import form is read, and its strict export form is written."""

from partscore.formats.pbn.reader import read_pbn
from partscore.formats.pbn.writer import write_pbn

__all__ = ["read_pbn", "write_pbn"]
