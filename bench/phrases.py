"""How many typed phrases are understood.

python -m bench.phrases situations LANG
python -m bench.phrases accuracy DIR [--errors]
python -m bench.phrases speed DIR
"""

import argparse
import statistics
import time
from pathlib import Path

from bench.phrase_notation import described
from bench.phrase_scoring import Outcome, Tally, judge, read_samples
from telegram_bot.language.phrases import grammar_for
from telegram_bot.screens.talk import understand


def accuracy(folder: Path, show_errors: bool) -> None:
    for path in sorted(folder.glob("*.yaml")):
        tally = Tally()
        for sample in read_samples(path):
            outcome, found = judge(sample, path.stem)
            tally.outcomes[outcome] += 1
            if show_errors and outcome is not Outcome.UNDERSTOOD:
                print(f"  {outcome} {sample.situation}: {sample.phrase} = {sample.label}, got {found}")
        print(f"{path.stem} {tally}")


def speed(folder: Path) -> None:
    """Each phrase is timed the first time that it is seen."""
    for path in sorted(folder.glob("*.yaml")):
        moments = [(sample.phrase, sample.moment(path.stem)) for sample in read_samples(path)]
        start = time.process_time()
        grammar_for(path.stem)
        loading, times = time.process_time() - start, []
        for phrase, moment in moments:
            start = time.process_time()
            understand(phrase, moment)
            times.append((time.process_time() - start) * 1000)
        print(
            f"{path.stem} CPU ms: loading {loading * 1000:.0f}, median {statistics.median(times):.1f}, "
            f"99th percentile {statistics.quantiles(times, n=100)[-1]:.1f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("situations").add_argument("language")
    measuring = commands.add_parser("accuracy")
    measuring.add_argument("folder", type=Path)
    measuring.add_argument("--errors", action="store_true")
    commands.add_parser("speed").add_argument("folder", type=Path)
    arguments = parser.parse_args()
    if arguments.command == "situations":
        print("\n".join(described(arguments.language)))
    elif arguments.command == "speed":
        speed(arguments.folder)
    else:
        accuracy(arguments.folder, arguments.errors)


if __name__ == "__main__":
    main()
