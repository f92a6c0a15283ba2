"""Bidding in the partnership games, by systems that are written as data."""

from partscore.robots.bidding.bidder import Bidder
from partscore.robots.bidding.meaning import Meaning
from partscore.robots.bidding.reading import Reading, read_auction
from partscore.robots.bidding.system import SYSTEMS, System, load_system

__all__ = ["SYSTEMS", "Bidder", "Meaning", "Reading", "System", "load_system", "read_auction"]
