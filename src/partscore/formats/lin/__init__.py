"""Bridge Base Online's LIN: single hands, vugraph matches and hand-viewer links."""

from partscore.formats.lin.links import read_links
from partscore.formats.lin.reader import read_lin
from partscore.formats.lin.writer import write_lin, write_links

__all__ = ["read_lin", "read_links", "write_lin", "write_links"]
