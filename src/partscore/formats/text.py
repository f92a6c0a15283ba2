from charset_normalizer import from_bytes

from partscore.errors import NotationError


def decode(data: bytes) -> str:
    """A user's file as text, in whatever encoding it was saved."""
    if (match := from_bytes(data).best()) is None:
        raise NotationError("this is not a text file")
    return str(match)
