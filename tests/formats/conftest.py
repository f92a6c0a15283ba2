from pathlib import Path

import pytest

from partscore.formats.records import read_records, write_records


@pytest.fixture(scope="session")
def sample():
    """The text of a file in samples/."""
    return lambda name: (Path(__file__).parent / "samples" / name).read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def read():
    """Every record of a text, which must give no warning."""
    return lambda text: list(read_records(text, lambda problem: pytest.fail(str(problem))))


@pytest.fixture(scope="session")
def write():
    return lambda records, form: "".join(write_records(records, form))
