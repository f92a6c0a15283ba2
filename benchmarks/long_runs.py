"""How much a second core speeds up each long command, and whether memory grows with the deals. Needs two idle cores."""

import argparse
import json
import os
import subprocess
import sys
import time
from random import Random
from tempfile import TemporaryFile

from partscore import Deal


def run(command: str, deals: int, jobs: int) -> tuple[float, float, bytes]:
    """The seconds by the clock, the peak megabytes of the largest process, and the output."""
    arguments = {
        "simulate": ["simulate", "duplicate", "--deals", str(deals), "--seed", "1", "--json"],
        "match": ["match", "--deals", str(deals), "--seed", "1", "--bidding-only", "--json"],
        "solve": ["solve", "--batch"],
    }[command]
    rng = Random(1)
    with TemporaryFile("w+") as requests, TemporaryFile() as answers:
        requests.writelines(json.dumps({"deal": str(Deal.random(rng))}) + "\n" for _ in range(deals))
        requests.seek(0)
        start = time.perf_counter()
        line = [sys.executable, "-m", "partscore", *arguments, "--jobs", str(jobs)]
        _, status, usage = os.wait4(subprocess.Popen(line, stdin=requests, stdout=answers).pid, 0)
        seconds = time.perf_counter() - start
        assert status == 0
        answers.seek(0)
        return seconds, usage.ru_maxrss / 1024, answers.read()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=("simulate", "match", "solve"))
    parser.add_argument("--deals", type=int, default=384)
    parser.add_argument("--memory", action="store_true", help="compare with ten times the deals instead")
    options = parser.parse_args()
    if options.memory:
        for deals in options.deals, 10 * options.deals:
            print(f"{deals} deals: {run(options.command, deals, 2)[1]:.0f} MB in the largest process")
    else:
        (one, _, alone), (two, _, shared) = (run(options.command, options.deals, jobs) for jobs in (1, 2))
        assert alone == shared, "the result depends on the jobs"
        print(f"one core {one:.1f} s, two {two:.1f} s: {one / two:.2f} times the speed")
