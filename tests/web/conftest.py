from contextlib import ExitStack

import pytest
from serving import Visitor, site

from partscore.web import limits

__all__ = ["site"]


@pytest.fixture
def visitor(site, monkeypatch):
    """`visitor()` is someone new at the site. Scripts act faster than the limit for people."""
    monkeypatch.setattr(limits, "MESSAGES_AT_ONCE", 100_000)
    with ExitStack() as visitors:
        yield lambda: visitors.enter_context(Visitor(site.url))
