"""`/openings`: a short guide, whose lines open on the analysis board."""

from lasca.message import Message
from lasca.render.board import thumbnail
from lasca.render.markup import Markup, tag
from lasca.rules.game import Game
from lasca.storage import study
from lasca.text import moves
from lasca.text.language import _, say
from lasca.ui.context import Context
from lasca.ui.openings.articles import Article, certainty, chapters
from lasca.ui.openings.theory import LINE_PLIES, Choice, Theory
from lasca.ui.screen import Screen
from lasca.ui.study.figure import figure
from lasca.ui.widgets.controls import action
from lasca.ui.widgets.icons import icon
from lasca.ui.widgets.status import with_unbroken_steps


def open_screen(context: Context, argument: str) -> Screen | str:
    return "/openings" if argument else GuideScreen(context).drawn_by(_render)


class GuideScreen(Screen):
    section = "/learn"
    title = Message("The openings")

    def __init__(self, context: Context) -> None:
        self.context = context
        self.theory = Theory.from_book()

    def on_play_through(self, value: str) -> None:
        """Open a line. The value has the moves up to the one to show, `|`, and then the rest."""
        game, (way, rest) = Game(), value.split("|")
        game.tags["Event"] = str(self.title)
        for move in way.split():
            game.end.play(move)
        shown = game.end
        for move in rest.split():
            game.end.play(move)
        self.context.go(study.stage(self.context.store, game, shown))


def _render(screen: GuideScreen) -> Markup:
    how = _(
        "A percentage shows the winning chances of the side that makes the move."
        " A draw counts as half a win. Choose a line to play through it."
    )
    guide = chapters(screen.theory)
    sections = [
        tag(
            "section",
            tag("h3", chapter.title),
            tag("p", chapter.text),
            tag("div", [_article(screen, article) for article in chapter.articles]),
        )
        for chapter in guide
    ]
    practise = tag("a", _("Openings by heart"), href="#/train/openings", class_="button")
    proof = tag("p", " ".join(certainty()))
    return tag(
        "div",
        tag("div", tag("h2", say(screen.title)), tag("p", how, class_="note"), practise),
        sections,
        tag("section", tag("h3", _("What is proved")), proof),
        class_="openings",
        data_key="openings",
    )


def _article(screen: GuideScreen, article: Article) -> Markup:
    first = article.choices[0]
    return tag(
        "article",
        thumbnail(first.after.position.columns, screen.context.settings["board"], False),
        tag("div", tag("h4", article.title), tag("p", with_unbroken_steps(article.text))),
        [_line(choice) for choice in article.choices],
    )


def _line(choice: Choice) -> Markup:
    node, entry = choice.node, choice.entry
    first, *later = moves.line(node.ply, choice.line[:LINE_PLIES])
    way = " ".join(map(str, [*node.moves(), entry.move]))
    return action(
        "play_through",
        figure(node.position.turn, entry.chances, entry.winner),
        tag("span", tag("b", first), [[" ", tag("span", move)] for move in later]),
        icon("run"),
        value=f"{way}|{' '.join(map(str, choice.line[1:]))}",
    )
