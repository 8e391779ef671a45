import subprocess
import sys
from pathlib import Path

import pytest

from telegram_bot.pictures.figures import FIGURES
from telegram_bot.pictures.icons import icon_shape
from telegram_bot.pictures.things import THINGS
from telegram_bot.pictures.vocabulary import has_icon


@pytest.mark.parametrize("name", ["bottle-wine", "printer-3d", "import", *FIGURES, *THINGS])
def test_known_icons_can_be_drawn(name):
    assert has_icon(name)
    assert max(icon_shape(name).size) > 300


@pytest.mark.parametrize("name", ["", "no-such-icon", "bottle_wine", "Bell", "__doc__", "font-file"])
def test_unknown_icons(name):
    assert not has_icon(name)


def test_the_vocabulary_loads_neither_pillow_nor_the_icon_table():
    code = "import sys, telegram_bot.pictures.vocabulary; print({'PIL', 'fonticon_mdi7'} & set(sys.modules))"
    output = subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parents[2], text=True)
    assert output.strip() == "set()"
