"""What makes a picture a card: the border, and plates that carry text."""

from PIL import Image, ImageDraw

from .palette import INK, PAPER, Colour


def draw_border(card: Image.Image) -> None:
    pen = ImageDraw.Draw(card)
    pen.rectangle((0, 0, card.width - 1, card.height - 1), outline=INK, width=24)
    pen.rectangle((14, 14, card.width - 15, card.height - 15), outline=PAPER, width=4)


def draw_plate(picture: Image.Image, box: tuple[int, int, int, int], fill: Colour, edge: Colour) -> None:
    """A rectangle with cut corners."""
    left, top, right, bottom = box
    pen = ImageDraw.Draw(picture)
    for inset, cut, colour in ((0, 9, edge), (3, 7, fill)):
        x0, y0, x1, y1 = left + inset, top + inset, right - inset, bottom - inset
        upper = [(x0, y0 + cut), (x0 + cut, y0), (x1 - cut, y0), (x1, y0 + cut)]
        pen.polygon([*upper, (x1, y1 - cut), (x1 - cut, y1), (x0 + cut, y1), (x0, y1 - cut)], colour)
