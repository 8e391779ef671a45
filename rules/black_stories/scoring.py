"""The numbers of the score track."""

SCENES = 4
QUESTIONS = 3
DEVIATION_POINTS = (4, 2, 1, 0)
HINT_COSTS = (1, 1, 2, 2)
DETAIL_POINTS = (2, 3, 5)
SOLUTION_POINTS = 20
CASE_POINTS = SCENES * DEVIATION_POINTS[0] + SOLUTION_POINTS
RANKED_CASES = 2
BANDS = ((0, 20), (21, 30), (31, 49), (50, 59), (60, 67), (68, 72))
TOP_SCORE = RANKED_CASES * CASE_POINTS


def deviation(given: list[bool | None], true: list[bool]) -> int:
    """Only the count matters, so two wrong answers can cancel out. No answer counts as a no."""
    return abs(given.count(True) - true.count(True))


def band(points: int) -> int:
    """From 1 to 6."""
    for number, (first, last) in enumerate(BANDS, start=1):
        if first <= points <= last:
            return number
    raise ValueError(f"{points} is not on the score track")
