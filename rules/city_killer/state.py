"""What lies on a City Killer table: `Town` for all to see, and `Secrets` behind the killer's screen."""

from enum import StrEnum

from pydantic import Field

from rules.city_killer.city import ADJACENT, BLOCK_HOLDS, BUILDINGS, NOWHERE, Building, Resident
from rules.game import GameState, Model

MURDERS = 5
# In place of a victim: the killer goes without a murder.
NOBODY = -1
# An entrant's trait: volunteers for the killer's side.
VOLUNTEER = "killer"


class Side(StrEnum):
    KILLER = "killer"
    DETECTIVE = "detective"


class Level(StrEnum):
    RANDOM = "random"
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Phase(StrEnum):
    """Each has a clock of its own."""

    KILLER = "killer"
    DETECTIVE = "detective"
    CITY = "city"


class Duty(StrEnum):
    """What a task asks for. `steps.py` has the rules of each."""

    ALLIES = "allies"
    START = "start"
    NIGHT = "night"
    EVACUATE = "evacuate"
    INVESTIGATE = "investigate"
    ANSWER = "answer"
    CHOOSE_GROUP = "choose_group"
    SHIFT = "shift"
    ACCUSE = "accuse"
    # In a slow game the night's plan waits for the host.
    BELL = "bell"
    # These need no player.
    DUSK = "dusk"
    DEED = "deed"
    ROUND = "round"
    OPEN_PHASE = "open_phase"
    CALM_DOWN = "calm_down"
    DRAW = "draw"


class Verb(StrEnum):
    ALLY = "ally"  # a group
    START = "start"  # a block
    VICTIM = "victim"  # a resident, or NOBODY; this and the next two only change the night's plan
    SCARE = "scare"  # a resident
    RETHINK = "rethink"
    STRIKE = "strike"
    SEND = "send"  # a resident and a block
    GROUP = "group"  # a group
    FOR_ME = "for_me"  # the computer places the residents
    MOVE = "move"  # a block
    ASK = "ask"  # a resident and a question
    DINER = "diner"  # a resident and a question
    WATCH = "watch"  # a resident
    CHECK = "check"
    CALM = "calm"  # a resident
    ALARM = "alarm"  # the fire station
    FINISH = "finish"  # ends the turn, or leaves the other residents where they are
    SAY = "say"  # 1 for yes, 0 for no
    ACCUSE = "accuse"  # a resident and a motive
    DELEGATE = "delegate"  # 1 hands all answers to the computer, 0 takes them back


class Refusal(StrEnum):
    OTHER_SIDE = "other_side"
    OWN_PHONE = "own_phone"
    NO_MOVES_LEFT = "no_moves_left"
    AGAINST_THE_RULES = "against_the_rules"


class Ending(StrEnum):
    CAUGHT = "caught"
    ESCAPED = "escaped"
    NO_MURDER = "no_murder"
    ABANDONED = "abandoned"


class Pace(Model):
    """Seconds for each phase and for an answer. With 0 there is no clock."""

    killer: int = Field(default=0, ge=0)
    detective: int = Field(default=0, ge=0)
    city: int = Field(default=0, ge=0)
    answer: int = Field(default=0, ge=0)


class Setup(Model):
    """With `motives`, exactly those lie open; else `open_motives` are drawn."""

    residents: list[Resident]
    motives: list[str] = []
    open_motives: int = 6
    figurant: bool = True
    buildings: dict[int, Building] = BUILDINGS
    moves: int = 2
    actions: int = 2
    # With no volunteer, the bot is the killer rather than a player drawn by lot.
    bot_kills: bool = False
    levels: dict[Side, Level] = dict.fromkeys(Side, Level.NORMAL)
    pace: Pace = Pace()
    # Each murder waits for `Order.BELL`.
    slow: bool = False
    # Only the screens heed these two.
    deductions: bool = True
    teaching: bool = False


class Member(Model):
    phone: int
    side: Side
    active: bool = True


class Task(Model):
    """One thing that has to be done. The first of a town's tasks is the open one."""

    duty: Duty
    side: Side = Side.DETECTIVE
    phase: Phase | None = None
    group: str = ""
    # Who is still to be moved, or who is asked.
    residents: list[int] = []
    # None asks the surveillance question.
    question: str | None = None
    by_computer: bool = False


class Murder(Model):
    victim: int
    block: int
    round: int
    # For each open motive, the Figurants with whom it allowed this murder. See `motives.fits`.
    fits: dict[str, int]


class Testimony(Model):
    witness: int
    question: str
    answer: bool
    round: int


class Surveillance(Model):
    target: int
    answer: bool
    round: int
    fits: dict[str, int]


class Turn(Model):
    """What is left of the detective's turn."""

    moves: int = 0
    actions: int = 0
    used: list[str] = []
    # Those in this block who may still be asked as part of the questioning under way.
    witnesses: list[int] = []


class Vote(Model):
    phone: int
    resident: int
    motive: str


class Town(Model):
    """All that is public."""

    setup: Setup
    residents: list[Resident]
    at: list[int]
    motives: list[str]
    buildings: dict[int, Building]
    detective: int = NOWHERE
    scared: list[int] = []
    watched: int | None = None
    round: int = 0
    murders: list[Murder] = []
    spared: int = 0
    testimony: list[Testimony] = []
    surveillance: list[Surveillance] = []
    # Groups whose token has been drawn, and those whose token has left the pile.
    cleared: list[str] = []
    removed: list[str] = []
    tasks: list[Task] = []
    turn: Turn = Turn()
    phase: Phase = Phase.KILLER
    phases: int = 0
    extra_seconds: int = 0
    out_of_time: bool = False
    # The bell has rung, and the computer plays on until the murder.
    overdue: bool = False
    votes: list[Vote] = []
    accused: tuple[int, str] | None = None
    ending: Ending | None = None

    @property
    def task(self) -> Task:
        return self.tasks[0]

    @property
    def winner(self) -> Side | None:
        if self.ending in (None, Ending.ABANDONED):
            return None
        return Side.KILLER if self.ending is Ending.ESCAPED else Side.DETECTIVE

    def lies(self, killer: int) -> list[Testimony]:
        return [
            each for each in self.testimony if each.answer != self.residents[killer].answers(each.question)
        ]

    def living(self) -> list[int]:
        return [resident for resident, block in enumerate(self.at) if block != NOWHERE]

    def in_block(self, block: int) -> list[int]:
        return [resident for resident, each in enumerate(self.at) if each == block]

    def nearby(self) -> list[int]:
        """In the detective's block or one next to it."""
        blocks = (self.detective, *ADJACENT[self.detective])
        return [resident for resident, block in enumerate(self.at) if block in blocks]

    def members(self, group: str) -> list[int]:
        return [resident for resident in self.living() if self.residents[resident].group == group]

    def has_room(self, block: int) -> bool:
        return self.at.count(block) < BLOCK_HOLDS and all(murder.block != block for murder in self.murders)


class Plan(Model):
    """The night's choices, which can be changed until the killer strikes."""

    victim: int | None = None
    scare: list[int] = []


class Secrets(Model):
    killer: int
    motive: str
    tokens: list[str]
    allies: str = ""
    figurant: int | None
    plan: Plan = Plan()
    # In a slow game, the victim who was chosen before the night.
    next_victim: int | None = None
    delegated: bool = False
    missed_answers: int = 0


class Slip(Model):
    """The last step, while it has revealed nothing."""

    seat: int
    before: Town


class State(GameState):
    """`step` counts public steps only, since the group's buttons carry it."""

    team: list[Member]
    town: Town
    secrets: Secrets
    # Counts the secret steps too.
    ticks: int = 0
    slip: Slip | None = None

    def seats_of(self, side: Side) -> list[int]:
        return [seat for seat, member in enumerate(self.team) if member.active and member.side is side]

    def phones(self, side: Side) -> set[int]:
        return {self.team[seat].phone for seat in self.seats_of(side)}
