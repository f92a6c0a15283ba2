"""What is stored, in one SQLite file."""

from partscore.club.store import Club, StoreError, default_folder

__all__ = ["Club", "StoreError", "default_folder"]
