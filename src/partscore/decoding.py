from charset_normalizer import from_bytes

from partscore.errors import NotationError

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def decode(data: bytes) -> str:
    """A user's file as text: UTF-8, UTF-16 with a byte-order mark, or Windows' Western encoding."""
    return data.decode(encoding_of(data)).removeprefix("\ufeff")


def encoding_of(data: bytes, *others: str) -> str:
    # The sample is one character: judging by looks, it misreads most short UTF-8 files that hold suit symbols.
    # Nor is a file's own word for its encoding taken, since that stays when an editor saves it in another.
    match = from_bytes(
        data, cp_isolation=[*_ENCODINGS, *others], steps=1, chunk_size=1, threshold=100, preemptive_behaviour=False
    ).best()
    if match is None:
        raise NotationError("this is not text that can be read: save it as UTF-8")
    return match.encoding
