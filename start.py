"""Sets Tamada up in `.venv`, with pinned versions, and runs it. It needs only Python 3.11 or later.

python3 start.py [COMMAND ...]   runs `tamada`
python3 start.py test [...]      runs the tests
python3 start.py lint            runs ruff, mypy, import-linter and the language check
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINS = ROOT / "constraints.txt"
# The extras that each command installs.
EXTRAS = {"run": "voice", "test": "voice,piper,postgres", "lint": "voice,piper,postgres"}
LINTERS = (
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    ("mypy",),
    ("lint-imports",),
    ("tamada", "check"),
)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036  (this runs before anything is installed)
        sys.exit("Tamada needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        set_up("test")
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", "-rs", *arguments[1:]], cwd=ROOT)
    if arguments == ["lint"]:
        set_up("lint")
        return max(subprocess.call([PYTHON.parent / tool, *rest], cwd=ROOT) for tool, *rest in LINTERS)
    set_up("run")
    command = [str(PYTHON), "-m", "telegram_bot", *arguments]
    if os.name == "nt":
        return subprocess.call(command)
    # The bot takes this process's place, so that signals reach it.
    return os.execv(PYTHON, command)


def set_up(group: str) -> None:
    """Installs again only when the dependencies have changed."""
    import tomllib

    project = (ROOT / "pyproject.toml").read_bytes()
    wanted = hashlib.sha256(project + PINS.read_bytes() + bytes(ROOT)).hexdigest()
    stamp = ENVIRONMENT / f"installed-{group}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing into {ENVIRONMENT} ...", file=sys.stderr, flush=True)
    if not PYTHON.with_name("pip.exe" if os.name == "nt" else "pip").exists():
        venv.create(ENVIRONMENT, with_pip=True)
    tools = tomllib.loads(project.decode())["dependency-groups"].get(group, [])
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    wishes = ["--constraint", str(PINS), "--editable", f"{ROOT}[{EXTRAS[group]}]", *tools]
    if subprocess.call([*pip, *wishes], stdout=sys.stderr):
        sys.exit("The installation failed; pip says why above.")
    stamp.write_text(wanted)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
