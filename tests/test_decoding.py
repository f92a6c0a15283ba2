from random import Random

import pytest

from partscore.decoding import decode

WESTERN = ["Zoë", "José", "Søren", "Åsa", "Núñez", "“N”", "4H", "contract"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_short_files_come_back_as_they_were_saved(encoding):
    rng, words = Random(1), WESTERN + ["4♥", "♠", "−1", "Иван", "王", "😀"] * (encoding != "cp1252")
    for _ in range(150):
        text = "".join(rng.choice(words) + rng.choice(",;\n") for _ in range(rng.randint(1, 30)))
        assert decode(text.encode(encoding)) == text
