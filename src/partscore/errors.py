"""What can go wrong with input. Every message names the cause, in words fit to show a player."""


class PartscoreError(ValueError):
    """Bad input of any kind."""


class NotationError(PartscoreError):
    """Text that cannot be read."""


class IllegalError(PartscoreError):
    """Something that can be read, but that the rules do not allow here."""
