"""The markup of the sets' pages, and of an exercise that is being solved."""

from lasca.coach.homework import MAX_TITLE, Assignment
from lasca.notation import link
from lasca.render.board import thumbnail
from lasca.render.markup import Content, Markup, classes, tag
from lasca.rules.board import Color
from lasca.rules.node import Node
from lasca.storage.homework import ExerciseSet
from lasca.text import moves
from lasca.text.game import to_move
from lasca.text.language import _, ngettext, say
from lasca.ui.exercise.screen import Phase
from lasca.ui.exercise.view import balance, exercise_screen
from lasca.ui.homework import links, sending
from lasca.ui.homework.set_screens import OwnSetScreen, ReceivedSetScreen, SetListScreen, SetScreen
from lasca.ui.homework.solving import SolvingScreen
from lasca.ui.widgets.controls import Button, action, button, name_field, tool
from lasca.ui.widgets.icons import icon
from lasca.ui.widgets.status import with_unbroken_steps


def set_list(screen: SetListScreen) -> Markup:
    own = [each for each in screen.sets if each.is_own]
    received = [each for each in screen.sets if not each.is_own]
    return _page(
        tag("h1", _("My exercises")),
        _sets(_("Sent to you"), received),
        _sets(_("Made by you"), own),
        _how_to_make(),
    )


def own_set(screen: OwnSetScreen) -> Markup:
    exercises, warning = screen.exercises, ""
    if not screen.link:
        warning = _("This set is too long for a link. Send the file instead.")
    elif not link.fits_message(screen.link):
        warning = _("This link is too long for some chat apps. Send the file instead.")
    title = tag(
        "input",
        name="title",
        value=exercises.title,
        maxlength=MAX_TITLE,
        placeholder=_("Lasca exercises"),
        data_input="choose",
    )
    can_send = screen.link and screen.context.host.can_share
    ways = [
        button(Button(_("Send link"), "send_link"), main=not warning) if can_send else None,
        screen.link and button(Button(_("Copy link"), "copy_link"), main=not (warning or can_send)),
        button(Button(_("Save as file"), "save"), main=bool(warning)),
        button(Button(_("Print"), "print")),
    ]
    hidden = _("Whoever opens the link or the file in Lasca does not see the answers.")
    rows = [_own_row(screen, number) for number in exercises.numbers]
    return _page(
        tag("h1", _("Your set of exercises")),
        tag("label", _("Title"), title, class_="field"),
        warning and tag("p", warning, class_="doubt"),
        tag("div", ways, class_="ways"),
        tag("p", hidden, class_="note"),
        tag("ol", rows),
        _how_to_make(),
        _foot(),
    )


def received_set(screen: ReceivedSetScreen) -> Markup:
    exercises = screen.exercises
    if exercises.unfinished:
        lead: Content = [
            tag("p", _progress(exercises)),
            _link(links.next_route(exercises), _("Continue"), main=True),
        ]
    else:
        lead = [
            tag("p", screen.result, class_="exercise-result"),
            name_field("name", _("Your name"), screen.context.settings["name"]),
            tag(
                "div",
                button(Button(_("Copy my result"), "copy_result"), main=True),
                button(Button(_("Print"), "print")),
                class_="ways",
            ),
        ]
    rows = [_received_row(screen, number) for number in exercises.numbers]
    return _page(tag("h1", tag("bdi", sending.title_of(exercises))), lead, tag("ol", rows), _foot())


def solving(screen: SolvingScreen) -> Markup:
    exercises, is_solved = screen.exercises, screen.phase is Phase.SOLVED
    if is_solved:
        tools = [tool("analyse", "gauge", _("Analyse"))]
    else:
        tools = [tool("solution", "solution", _("Solution"), screen.can_give_up)]
    if screen.notes:
        tools.append(tool("notes", "remark", _("Notes")))
    elif not is_solved:
        tools.append(tool("skip", "last", _("Skip"), data_once=True))
    place = _("{done} of {total}", done=screen.number, total=len(exercises.assignments))
    played = [tag("span", say(move)) for move in screen.board.node.moves()]
    board = exercise_screen(
        screen,
        [tag("b", sending.title_of(exercises), dir="auto"), tag("span", place, class_="figures")],
        [balance(screen), tag("p", played, class_="line")],
        [tools, tool("go", "back", _("List"), value=f"{links.HOME}/{exercises.id}")],
    )
    return tag("div", board, class_="solving", data_screen=links.HOME)


def _page(*content: Content) -> Markup:
    return tag("div", content, class_="homework", data_screen=links.HOME)


def _link(route: str, label: str, main: bool = False) -> Markup:
    return tag("a", label, href=f"#{route}", class_=classes("button", main=main))


def _how_to_make() -> Markup:
    text = _(
        "To make an exercise, play its answer on the analysis board. Then choose More, Share, "
        "Share as exercise."
    )
    return tag("p", text, class_="note")


def _foot() -> Markup:
    delete = button(Button(_("Delete this set"), "delete_set"))
    return tag("div", _link(links.HOME, _("My exercises")), delete, class_="ways")


def _progress(exercises: ExerciseSet) -> str:
    count = len(exercises.assignments)
    if exercises.is_own:
        return ngettext("{count} exercise", "{count} exercises", count)
    return _("Finished: {done} of {total}", done=count - len(exercises.unfinished), total=count)


def _sets(heading: str, sets: list[ExerciseSet]) -> Content:
    rows = [
        tag(
            "a",
            tag("div", tag("b", tag("bdi", sending.title_of(each))), tag("p", _progress(each))),
            icon("forward"),
            href=f"#{links.HOME}/{each.id}",
            class_="row",
        )
        for each in sets
    ]
    return [tag("h2", heading), tag("ul", [tag("li", row) for row in rows])] if sets else None


def _picture(screen: SetScreen, number: int, *details: Content) -> Content:
    assignment = screen.exercises.assignments[number - 1]
    position, pattern = assignment.position, screen.context.settings["board"]
    return [
        thumbnail(position.columns, pattern, position.turn is Color.BLACK),
        tag(
            "div",
            tag("b", f"{number}. {to_move(position.turn)}"),
            assignment.task and tag("p", tag("bdi", assignment.task)),
            details,
        ),
    ]


def _own_row(screen: OwnSetScreen, number: int) -> Markup:
    answers = _answers(screen.exercises.assignments[number - 1])
    changes = [
        _row_button("move_up", "raise", _("Move up"), number) if number > 1 else None,
        _row_button("remove", "bin", _("Delete"), number),
    ]
    return tag("li", _picture(screen, number, answers), tag("span", changes), class_="row")


def _row_button(name: str, picture: str, label: str, number: int) -> Markup:
    """A button that counts a double tap once, since the first tap puts another row under it."""
    return action(
        name,
        icon(picture),
        value=number,
        class_="icon-button",
        data_once=True,
        aria_label=label,
        title=label,
    )


def _answers(assignment: Assignment) -> Content:
    ply = Node(assignment.position).ply
    lines = [" ".join(moves.line(ply, line)) for line in assignment.answers.right]
    return [tag("p", with_unbroken_steps(line), class_="note") for line in lines]


def _received_row(screen: ReceivedSetScreen, number: int) -> Markup:
    effort = screen.exercises.effort(number)
    outcome = (
        tag("p", say(sending.OUTCOMES[effort.help]), class_="note") if effort.is_done else None
    )
    href = f"#{links.HOME}/{screen.exercises.id}/{number}"
    row = tag("a", _picture(screen, number, outcome), icon("forward"), href=href, class_="row")
    return tag("li", row)
