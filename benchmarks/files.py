"""How fast records are read and checked on one core, and in how much memory: python benchmarks/files.py [FILE...]

Without files, it reads boards that the quick robots have played, each with its auction and all 52 cards.
"""

import argparse
import resource
import tempfile
import time
from pathlib import Path

import partscore
from partscore.formats.records import read_records, records_of, write_records
from partscore.robots.autoplay import play_boards

BOARDS = 100


def measure(name: str, paths: list[Path]) -> None:
    start, count = time.process_time(), 0
    for path in paths:
        try:
            count += sum(1 for _ in read_records(path))
        except partscore.PartscoreError as error:
            print(error)
    rate, peak = count / (time.process_time() - start), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
    size = sum(path.stat().st_size for path in paths) / 1e6
    print(f"{name:6} {count:6} records, {size:5.1f} MB: {rate:5.0f} a second, peak memory {peak:.0f} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    if files := parser.parse_args().files:
        measure("files", files)
        return
    *_, sitting = play_boards(partscore.game("duplicate").sitting(seed=1), partscore.robot("quick"), BOARDS)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "boards"
        for form in ("pbn", "lin"):
            text = "".join(write_records(records_of(sitting), form)).encode() + b"\r\n"
            for copies in (10, 100):
                with path.open("wb") as file:
                    file.writelines([text] * copies)
                measure(form, [path])


if __name__ == "__main__":
    main()
