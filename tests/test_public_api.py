import re
import subprocess
import sys
from pathlib import Path

import pytest

import partscore
from partscore.cli import COMMANDS

DOCS = Path(__file__).parents[1] / "docs"


@pytest.mark.parametrize("name", partscore.__all__)
def test_every_public_name_loads_and_is_in_the_manual(name):
    assert getattr(partscore, name) is not None
    assert re.search(rf"\b{name}\b", (DOCS / "library.md").read_text(encoding="utf-8"))


def test_keeping_score_loads_no_numeric_or_web_library():
    program = "import partscore, sys; partscore.game('rubber').sheet().add('4S', 'N', 10); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], check=True, capture_output=True, text=True).stdout.split()
    assert not {"numpy", "fastapi", "partscore.solver"} & set(loaded)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help_and_is_in_the_readme(run, command):
    ran = run(command, "--help")
    assert (ran.status, ran.err) == (0, "")
    assert f"partscore {command}" in ran.out
    assert f"`{command}`" in (DOCS.parent / "README.md").read_text(encoding="utf-8")


def test_the_manual_has_no_broken_link():
    for page in [DOCS.parent / "README.md", *DOCS.glob("*.md")]:
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
