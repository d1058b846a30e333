"""The glossary and the history, which end rules.html."""

from unicodedata import normalize

from lasca.render.markup import Content, tag
from lasca.site.pages import diagrams
from lasca.site.pages.prose import figure, link, paragraph, term
from lasca.text.language import _, pgettext


def glossary() -> Content:
    terms = [
        term(
            pgettext("glossary", "Block"),
            _("A win in which the loser still has columns, but none that can move."),
        ),
        term(
            pgettext("glossary", "Bomb"),
            _(
                "A column with several of its owner’s men on top. After one capture it still has "
                "the same owner."
            ),
            link(_("Try a bomb."), "/lesson/bomb"),
        ),
        term(pgettext("glossary", "Column"), _("All the men on one square.")),
        term(pgettext("glossary", "Commander"), _("The top man of a column.")),
        term(pgettext("glossary", "Last row"), _("The row of squares nearest to your opponent.")),
        term(
            pgettext("glossary", "Freeing"),
            _("Getting your men back, by capturing the last enemy above them."),
        ),
        term(
            pgettext("glossary", "Officer"),
            _("A man who has reached the last row. He moves both forward and backward."),
        ),
        term(
            pgettext("glossary", "One-handed attack"),
            _("A strong column offers its commander again and again, and recaptures each time."),
            link(_("Try the attack."), "/lesson/one-handed-attack"),
        ),
        term(pgettext("glossary", "Prisoner"), _("A man in a column with an enemy on top.")),
        term(
            pgettext("glossary", "Sacrifice"),
            _("Offering a man who must be captured, often to free others."),
            link(_("Try a sacrifice."), "/lesson/sacrifice"),
        ),
        term(
            pgettext("glossary", "Soldier"),
            _("A man who is not yet an officer. He moves only forward."),
        ),
        term(
            pgettext("glossary", "Waiting move"),
            _(
                "A move that does no harm to your position. A player who has none left must make a "
                "bad move."
            ),
            link(_("Try waiting."), "/lesson/waiting"),
        ),
        term(
            pgettext("glossary", "Weak column"),
            _(
                "One man on top of prisoners. One capture gives it to the other side, so it is "
                "safest at the edge."
            ),
            link(_("Try attacking one."), "/lesson/weak-columns"),
        ),
    ]
    # Each language has its own order. Apart from its accent, ä goes with a.
    terms.sort(key=lambda each: normalize("NFD", each.casefold()))
    return tag("dl", terms)


def history() -> Content:
    return [
        paragraph(
            _(
                "Emanuel Lasker was born in Berlinchen in 1868. He was a mathematician, and for 27 "
                "years the chess champion of the world: he won the title from Steinitz in 1894, "
                "and kept it until he lost to Capablanca in 1921. His “Manual of Chess” followed "
                "in 1925."
            )
        ),
        paragraph(
            _(
                "In 1911, while he was champion, he published a game of his own. It comes from two "
                "older games: English checkers, and the Russian game of Bashni. Its name is also "
                "spelt Laska, or Laskers. In Lasker’s set White’s officers are green and Black’s "
                "are red, and so are their stars here."
            )
        ),
        tag("h3", _("The Cambridge board")),
        paragraph(
            _(
                "Since the dark squares are never used, the Lasca Association in Cambridge "
                "designed a board without them. The 25 playing squares become circles, and the "
                "rest is just background. This app uses that board. You can choose the board with "
                "squares in the settings."
            )
        ),
        figure(
            diagrams.start(_("The starting position"), "cambridge"),
            _("The start, on the Cambridge board."),
        ),
        tag("h3", _("Three openings with names")),
        tag(
            "dl",
            term(_("Hague opening"), "`c3-b4 a5xc3 b2xd4`"),
            term(_("Berlin defence"), _("`c3-d4 e5xc3 b2xd4`, then `c5-b4` or `d6-e5`")),
            term(_("Wing gambit"), "`a3-b4 c5xa3 e3-d4`"),
        ),
        paragraph(
            _("The same moves on the other side of the board have the same names."),
            link(_("Play through them."), "/lesson/openings"),
        ),
        tag("h3", _("Two games to replay")),
        tag(
            "ul",
            tag(
                "li",
                tag(
                    "a",
                    _("Lasker’s second example game, 1911"),
                    href="./#/historic/lasker-1911",
                    class_="button",
                ),
            ),
            tag(
                "li",
                tag(
                    "a",
                    _("Tatarinow against Roschtschin, Moscow 1996"),
                    href="./#/historic/moscow-1996",
                    class_="button",
                ),
            ),
            class_="replays",
        ),
        tag(
            "p",
            _(
                "The openings and both games come from the playlaska app. That app took the "
                "openings from lasca.org and from Lasker’s book “Brettspiele der Völker”."
            ),
            class_="note",
        ),
    ]
