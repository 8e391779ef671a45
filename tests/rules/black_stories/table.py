"""A Black Stories table with cases whose answers the tests know."""

from rules.black_stories import BlackStories
from rules.black_stories.state import Phase, Setup, Sheet, Verb
from tests.rules.table import ANNA, Table, own_phones

# The true answers of scenes A to D.
TRUTH = ("ynn", "yyy", "nnn", "yyn")
DETAILS = {"who": 5, "why": 5, "how": 3, "where": 3, "when": 2, "with": 2}


def sheet(name, truth=TRUTH, fresh=True):
    answers = [[letter == "y" for letter in scene] for scene in truth]
    return Sheet(id=name, answers=answers, details=DETAILS, fresh=fresh)


class StoriesTable(Table):
    def go_on(self):
        self.play(ANNA, Verb.GO_ON)

    def answer(self, letters, seat=ANNA):
        for question, letter in enumerate(letters):
            self.play(seat, Verb.ANSWER, question, int(letter == "y"))

    def lock(self, *scenes):
        for letters in scenes:
            self.answer(letters)
            self.play(ANNA, Verb.LOCK)

    def tell(self, text, seat=ANNA):
        self.play(seat, Verb.TELL, text=text)

    def play_until(self, phase):
        """Takes the first case on offer, gets every scene right, and does nothing else."""
        while self.phase is not phase:
            if self.phase is Phase.CHOOSING:
                self.play(ANNA, Verb.CHOOSE, 0)
            elif self.phase is Phase.SCENE:
                self.lock(TRUTH[len(self.view.case.scenes)])
            else:
                self.go_on()
        return self

    def enter_case(self, deviations=(0, 0, 0, 0), hints=0, solution=0):
        """A whole case in box mode."""
        for deviation in deviations:
            self.play(ANNA, Verb.DEVIATION, deviation)
        for hint in range(hints):
            self.play(ANNA, Verb.HINT, hint)
        self.go_on()
        self.play(ANNA, Verb.POINTS, solution)

    @property
    def phase(self):
        return self.view.phase

    @property
    def track(self):
        return self.view.track


def team(shelf=None, players=3, entrants=None, **options):
    shelf = [sheet("attic"), sheet("barge"), sheet("cellar")] if shelf is None else shelf
    return StoriesTable(BlackStories(), Setup(shelf=shelf, **options), entrants or own_phones(players))


def at(phase, **options):
    return team(**options).play_until(phase)


def box(**options):
    return team(shelf=[], **options)
