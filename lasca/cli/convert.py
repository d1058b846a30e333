"""Read games in any notation, and print them in another."""

import argparse

from lasca import Game, LascaError, diagram
from lasca.cli.game_file import add_encoding, games_in
from lasca.cli.output import tell, write_utf_8
from lasca.message import Message
from lasca.notation import link, pdn
from lasca.notation.errors import LinkTooLongError, refused
from lasca.publish import html


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a file of games, or - for standard input")
    parser.add_argument(
        "--to",
        choices=["pdn", "moves", "fen", "link", "svg", "html"],
        default="pdn",
        help="fen and svg show each game's last position; html is one page for all (default: pdn)",
    )
    parser.add_argument(
        "--site", metavar="URL", default="", help="the address of the page, for whole links"
    )
    add_encoding(parser)


def run(args: argparse.Namespace) -> int:
    if args.site and args.to != "link":
        raise LascaError(Message("--site goes with --to link."))
    write_utf_8()
    status, separator, for_page = 0, "", list[Game]()
    for number, reading in enumerate(games_in(args), 1):
        if reading.error:
            tell(args, reading.error)
            status = 1
        elif reading.game and args.to == "html":
            for_page.append(reading.game)
        elif reading.game:
            try:
                print(separator + _write(reading.game, args).rstrip("\n"))
            except LinkTooLongError as error:
                tell(args, refused(error, number))
                status = 1
            separator = "\n" if args.to == "pdn" else ""
    if for_page:
        print(html.document(for_page).rstrip("\n"))
    return status


def _write(game: Game, args: argparse.Namespace) -> str:
    match args.to:
        case "moves":
            return " ".join(map(str, game.moves))
        case "fen":
            return game.position.fen()
        case "link":
            return f"{args.site.partition('#')[0]}#{link.write_whole(game)}"
        case "svg":
            return diagram.svg(game)
    return pdn.write(game)
