"""Turns a changed table into deadlines and messages."""

from dataclasses import asdict, replace
from typing import Any

from markupsafe import Markup

from rules.game import Timer
from rules.moves import Event
from telegram_bot.language.when import show_time
from telegram_bot.party import agenda, deadlines, records
from telegram_bot.party.agenda import Purpose
from telegram_bot.party.outbox import Outbox
from telegram_bot.party.table import PRIVATE, PUBLIC, Table, played_in, settings_of
from telegram_bot.screens import achievements, hosting
from telegram_bot.screens.presses import HostVerb, host_button
from telegram_bot.screens.registry import SPEECH
from telegram_bot.screens.screen import LAST_PAGE, SAME_PAGE, Screen, paragraphs
from telegram_bot.screens.stage import Stage
from telegram_bot.storage.tables import Priority, Status

IDLE = "idle"
LOBBY_IDLE_SECONDS, GAME_IDLE_SECONDS = 30 * 60, 60 * 60
# This many later messages push a board off a phone's screen.
BURIED = 8
_KEPT_NEWS = 60
# A game's first boards say that one can talk to the bot.
_TEACHING_STEPS = 5


def stage_of(table: Table, board: str = PUBLIC, seconds_left: dict[str, float] | None = None) -> Stage[Any]:
    return Stage(
        game_id=table.row.id,
        step=table.state.step,
        words=table.words,
        seats=table.seats,
        content=table.content,
        news=[Event(**event) for event in table.row.news],
        seconds_left=seconds_left or {},
        menu=tuple(table.row.menus.get(board, ())),
        unreachable=table.unreachable(),
        played=played_in(table.store, table.chat.id, table.row.kind) if table.is_over else (),
        next_round=_next_round(table),
    )


def _next_round(table: Table) -> Markup | None:
    due = agenda.due(table.store, Purpose.ROUND, table.row.id) if table.row.rhythm else None
    if due is None:
        return None
    return Markup.escape(show_time(due, table.words, table.chat.timezone, table.now))


def publish(table: Table) -> None:
    row = table.row
    view = table.view() if table.state else None
    playing = row.status in (Status.RUNNING, Status.FINISHED)
    events = [*row.held_news, *map(asdict, table.events)]
    if playing and table.presenter.is_passing(view):
        row.held_news = events
        deadlines.reconcile(table.store, row.id, _timers(table), table.now, prompt_is_out=False)
        return
    outbox = Outbox(table.store, row.chat_id, row.topic, table.now)
    turned = _turn_page(
        table, table.presenter.page(view) if table.state else hosting.LOBBY_PAGE, events, outbox
    )
    live = outbox.live(table.slot)
    on_show = live is not None and live.screen["page"] == row.page
    seconds_left = deadlines.reconcile(table.store, row.id, _timers(table), table.now, on_show)
    if not table.chat.has_bot:
        return
    if not playing:
        _post_board(table, _host_screen(table), outbox)
        return
    stage = stage_of(table, PUBLIC, seconds_left)
    _post_backdrop(table, table.presenter.backdrop(view, stage), outbox)
    screen = _board(table, view, stage)
    has_news = turned or events or table.stepped or table.redraw or table.repost or table.remind
    if has_news or not screen.thrifty:
        _post_board(table, screen, outbox)
    if turned and settings_of(table.chat)[SPEECH.name] and (spoken := table.presenter.spoken(view, stage)):
        outbox.speak(spoken)
    for seat in set(table.presenter.private_seats(view)) - stage.unreachable:
        _post_private(table, seat)


def _turn_page(table: Table, page: str, events: list[dict[str, Any]], outbox: Outbox) -> bool:
    row = table.row
    turned = page != row.page
    # News that nobody has seen yet moves on to the next page.
    earlier = row.news if not turned or outbox.is_unsent(table.slot, row.page) else []
    if turned or events:
        row.page, row.news, row.held_news = page, [*earlier, *events][-_KEPT_NEWS:], []
    return turned


def _timers(table: Table) -> list[Timer]:
    status = table.row.status
    timers = table.game.timers(table.state) if table.state else []
    if status in (Status.PAUSED, Status.SHELVED):
        timers = [replace(timer, running=False) for timer in timers]
    if table.row.foreground:
        seconds = LOBBY_IDLE_SECONDS if table.in_lobby else GAME_IDLE_SECONDS
        timers.append(Timer(IDLE, round(table.row.touched_at * 1000), seconds, from_prompt=False))
    return timers


def _board(table: Table, view: Any, stage: Stage[Any]) -> Screen:
    screen = table.presenter.board(view, stage)
    screen.page = table.row.page
    # An undo can reopen a game, and only its real end may carry the flag.
    screen.epilogues[LAST_PAGE] = stage.words("game.reopened")
    if table.is_over:
        _add_farewell(table, screen)
    elif stage.step <= _TEACHING_STEPS and _is_the_groups_move(table, view):
        screen.text = paragraphs(Markup(screen.text), stage.words("talk.hint"))
    if table.remind:
        names = stage.words.listing(table.seats[seat].mention for seat in table.game.waiting_for(table.state))
        screen.text = paragraphs(stage.words("reminder", names=names), Markup(screen.text))
    return screen


def _is_the_groups_move(table: Table, view: Any) -> bool:
    return not set(table.game.waiting_for(table.state)) <= set(table.presenter.private_seats(view))


def _add_farewell(table: Table, screen: Screen) -> None:
    honours = achievements.announcement(records.honours(table.store, table.row.id), table.words)
    screen.text = paragraphs(Markup(screen.text), honours)
    screen.buttons.append([host_button(table.words.plain("button.rematch"), table.row.id, HostVerb.REMATCH)])


def _post_board(table: Table, screen: Screen, outbox: Outbox) -> None:
    live = outbox.live(table.slot)
    buried = live is not None and live.buried_under >= BURIED and live.screen["text"] != screen.text
    outbox.post(
        table.slot,
        screen,
        game_id=table.row.id,
        priority=Priority.PROMPT if table.changed or table.remind else Priority.REPLY,
        anew=table.row.status != Status.FINISHED and (table.repost or table.remind or buried),
    )


def _post_backdrop(table: Table, backdrop: Screen | None, outbox: Outbox) -> None:
    if backdrop is None:
        return
    asked_again = table.repost_backdrop and not table.changed
    outbox.post(
        f"backdrop:{table.row.id}",
        backdrop,
        priority=Priority.REPLY if asked_again else Priority.PROMPT,
        anew=table.repost_backdrop,
        lasting=not asked_again,
    )


def _post_private(table: Table, seat: int) -> None:
    user, slot = table.seats[seat].user, f"private:{table.row.id}"
    outbox = Outbox(table.store, user, 0, table.now)
    screen = table.presenter.private_board(table.game.view(table.state, seat), stage_of(table, PRIVATE))
    if screen.page == SAME_PAGE and (shown := outbox.newest(slot)):
        screen.page, screen.picture = shown.page, shown.picture
    reminded = table.remind and seat in table.game.waiting_for(table.state)
    outbox.post(slot, screen, anew=reminded or user in table.repost_for)


def _host_screen(table: Table) -> Screen:
    row, words = table.row, table.words
    if table.in_lobby:
        return hosting.lobby(
            table.presenter, row.id, row.options, table.rhythm, table.seats, table.unreachable(), words
        )
    if row.status == Status.CLOSED:
        return Screen(text=words("lobby.closed", game=words(f"{row.kind}.title")), page=hosting.LOBBY_PAGE)
    return hosting.standstill(f"game.{row.status}", row.kind, row.id, words)
