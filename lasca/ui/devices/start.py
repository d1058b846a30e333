"""Joins a tab's linked devices to its screens and its matches."""

from functools import partial

from lasca.devices.holdings import is_online
from lasca.devices.item import Item
from lasca.devices.linked import LinkedDevices
from lasca.message import Message
from lasca.ui.context import Context
from lasca.ui.notices import Offer


def linked_devices(context: Context) -> LinkedDevices:
    """Return the tab's `LinkedDevices`, and make it if this is the first need of it."""
    context.devices = context.devices or LinkedDevices(
        context.host,
        context.matches.relays,
        context.store,
        context.library,
        partial(_show_arrivals, context),
        partial(_tell_closed, context),
    )
    return context.devices


def _show_arrivals(context: Context, items: list[Item]) -> None:
    if any(item.is_game and is_online(item.entry) for item in items):
        context.matches.take_up_restored()
    context.matches.catch_up_all()
    context.router.refresh()


def _tell_closed(context: Context, has_worked: bool) -> None:
    if has_worked:
        text = Message("Another of your devices has unlinked this one. Your games here stay.")
    else:
        text = Message("That link is out of date. Get the new one from your other device.")
    context.tell(text, Offer(Message("Link again"), partial(context.go, "/devices")))
