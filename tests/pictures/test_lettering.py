import string

import pytest

from telegram_bot.pictures.lettering import BOLD, MEDIUM, fit, font, one_line, two_lines

LETTERS = "абвгдеёжзийклмнопрстуфхцчшщъыьэюяäöüßăâîșțéèç"
SIGNS = "„“”«»‚‘’–—…№°€" + string.punctuation + string.digits


@pytest.mark.parametrize("weight", [MEDIUM, BOLD])
def test_no_character_of_the_four_languages_is_a_missing_glyph_box(weight):
    def shape(character):
        return bytes(font(40, weight).getmask(character))

    box = shape("\uffff")
    assert any(box)
    assert shape("漢") == box
    characters = LETTERS + LETTERS.upper() + string.ascii_letters + SIGNS
    assert [each for each in characters if shape(each) == box or not any(shape(each))] == []


def test_combining_marks_and_stray_spaces_are_normalised():
    assert one_line(" е\u0308ж\n s\u0326i ", 40).lines == ("ёж și",)


@pytest.mark.parametrize(
    ("words", "lines"),
    [
        ("Ключ от номера 7", ("Ключ от", "номера 7")),
        ("Erste-Hilfe-Kasten", ("Erste-Hilfe-", "Kasten")),
        ("Schreibmaschine", ("Schreibmaschine",)),
    ],
)
def test_lines_break_at_spaces_and_hyphens(words, lines):
    assert two_lines(words, 40).lines == lines


def test_a_word_is_split_between_syllables_when_asked():
    assert two_lines("Холодильник", 40, split_words=True).lines == ("Холо-", "дильник")


@pytest.mark.parametrize("words", ["Ш" * 46, "WWWW " * 9, "A", ""])
def test_fitted_text_is_whole_and_inside_its_box(words):
    text = fit(words, 800, 120, 66)
    assert text.width <= 800
    assert text.height <= 120
    assert " ".join(text.lines) == words.strip()


def test_a_caption_breaks_after_its_comma():
    assert fit("ПОДВАЛ МУЗЕЯ, ЗА НЕДЕЛЮ ДО ЮБИЛЕЯ", 600, 120, 50).lines == (
        "ПОДВАЛ МУЗЕЯ,",
        "ЗА НЕДЕЛЮ ДО ЮБИЛЕЯ",
    )


def test_text_that_cannot_fit_is_refused():
    with pytest.raises(ValueError, match="Too long"):
        fit("W" * 200, 100, 50, 20)
