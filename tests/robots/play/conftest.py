import pytest

import partscore
from partscore.formats.request import read_view


@pytest.fixture(scope="session")
def strong():
    return partscore.robot("strong", "sayc", effort=0.4)


@pytest.fixture
def advice(strong):
    """North deals, and `hand` belongs to whoever is to choose a card."""

    def advice(hand, auction, dummy=None, played="", **request):
        return strong.advise(read_view({"hand": hand, "auction": auction, "dummy": dummy, "played": played, **request}))

    return advice


@pytest.fixture
def card(advice):
    return lambda *position, **request: str(advice(*position, **request).action)
