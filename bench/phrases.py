"""How many typed phrases are understood.

python -m bench.phrases situations LANG
python -m bench.phrases accuracy DIR [--errors]
"""

import argparse

from bench.phrase_notation import described


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("situations").add_argument("language")
    arguments = parser.parse_args()
    print("\n".join(described(arguments.language)))


if __name__ == "__main__":
    main()
