"""Run a relay for online games on this machine, or check that relays accept and keep them."""

import argparse
from importlib.util import find_spec

from lasca import LascaError
from lasca.cli.arguments import whole_number
from lasca.site import relays


def configure(parser: argparse.ArgumentParser) -> None:
    jobs = parser.add_subparsers(dest="job", metavar="JOB", required=True)
    serve = jobs.add_parser("serve", help="run a relay on 127.0.0.1, which keeps games in memory")
    serve.add_argument(
        "--port", metavar="N", type=whole_number(1, 65535), default=7777, help="default: 7777"
    )
    serve.add_argument(
        "--posts-a-minute",
        metavar="N",
        type=whole_number(1, 100_000),
        default=600,
        help="the most that one connection may send (default: 600)",
    )
    check = jobs.add_parser("check", help="try whether each relay keeps and carries a game")
    relays.add_option(check)
    check.add_argument(
        "--wait",
        metavar="SECONDS",
        type=whole_number(0, 30 * 24 * 3600),
        default=5,
        help="between posting and reading back (default: 5)",
    )
    check.add_argument(
        "--play",
        metavar="SECONDS",
        type=whole_number(0, 3600),
        default=60,
        help="for how long to post at the rate of a quick game (default: 60)",
    )


def run(args: argparse.Namespace) -> int:
    if not find_spec("nostr_sdk"):
        raise LascaError(
            'This needs the relay extra. In the source folder, run: pip install ".[relay]"'
        )
    from lasca.cli import relay_check, relay_serve

    if args.job == "serve":
        return relay_serve.serve(args.port, args.posts_a_minute)
    return relay_check.check(args.relays or relays.PUBLIC_RELAYS, args.wait, args.play)
