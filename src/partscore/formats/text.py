from charset_normalizer import from_bytes

from partscore.errors import NotationError


def decode(data: bytes) -> str:
    """A user's file as text: UTF-8, UTF-16 with a byte-order mark, or Windows' Western encoding."""
    # The sample is one character: judging by looks, it misreads most short UTF-8 files that hold suit symbols.
    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], steps=1, chunk_size=1, threshold=100).best()
    if match is None:
        raise NotationError("this is not text that can be read: save it as UTF-8")
    return str(match)
