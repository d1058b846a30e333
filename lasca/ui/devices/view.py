"""The markup of the Linked devices screen."""

from lasca.devices.item import Item
from lasca.devices.link import Membership
from lasca.devices.linked import Activity
from lasca.message import isolated
from lasca.render.markup import Content, Markup, tag
from lasca.storage import game_entry
from lasca.storage.game_heading import heading
from lasca.text.game import date
from lasca.text.language import _, say
from lasca.ui.devices import words
from lasca.ui.devices.screen import DevicesScreen
from lasca.ui.online import sending
from lasca.ui.widgets.controls import Button, button


def render(screen: DevicesScreen) -> Markup:
    membership = screen.devices.membership
    if not screen.has_relays:
        content: Content = _without_relays()
    elif screen.offered:
        content = _confirmation(is_linked=membership is not None)
    elif not membership:
        content = _introduction()
    else:
        content = _link(screen) if screen.address else _linked(screen, membership)
    card = tag("div", tag("h2", say(screen.title)), content)
    return tag("div", card, class_="online-form devices", data_screen="devices")


def _without_relays() -> Content:
    text = _("This site has no game servers. To move your games to another device, use a backup.")
    return [tag("p", text), button(Button(_("Backup"), "go", "/games/backup"), main=True)]


def _introduction() -> Content:
    text = _(
        "Have the same games, notes and progress on your phone and your computer."
        " The link also brings them back if this browser deletes them."
    )
    field = tag("input", name="text", required=True, autocomplete="off", spellcheck="false")
    return [
        tag("p", text),
        _servers_note(),
        button(Button(_("Make my link"), "link_device", hook="link-device"), main=True),
        tag(
            "form",
            tag("label", _("Or paste the link that you already have"), field, class_="field"),
            tag("button", _("Open"), class_="button"),
            data_submit="paste_link",
            class_="other-way",
        ),
    ]


def _confirmation(is_linked: bool) -> Content:
    text = _("The games and progress here will be joined with those on your other devices.")
    warning = _(
        "Go on only if the link is your own."
        " Whoever made it gets all your games, and can move for you online."
    )
    other = _("This device has another link now. It will leave the devices that use that one.")
    return [
        tag("p", text),
        tag("p", tag("b", warning)),
        tag("p", other) if is_linked else None,
        _servers_note(),
        button(Button(_("Link this device"), "confirm_link", hook="confirm-link"), main=True),
        button(Button(_("Cancel"), "decline_link")),
    ]


def _link(screen: DevicesScreen) -> Content:
    advice = _(
        "Also save it somewhere safe, to get your games back if this browser deletes them."
        " Give it to nobody: it opens all your games."
    )
    send = Button(sending.send_label(screen.context), "send_link")
    return [
        tag("p", _("Scan this code with your other device, or open the link there.")),
        tag(
            "div",
            sending.qr_code(screen.qr_code),
            class_="qr-code",
            data_device_link=screen.address,
        ),
        tag("p", advice, class_="note"),
        tag("p", words.standing(screen.devices), class_="note", role="status"),
        tag(
            "div", button(send, main=True), button(Button(_("Done"), "hide_link")), class_="options"
        ),
    ]


def _linked(screen: DevicesScreen, membership: Membership) -> Content:
    devices, facts = screen.devices, words.shortfalls(screen.devices.shortfall)
    if devices.shortfall.lacks_archive:
        facts.append(_("Some games are not on the game servers. Open Lasca on your other device."))
    if devices.has_met_newer:
        facts.append(_("Another of your devices has a newer version of Lasca. Update this one."))
    if devices.activity is Activity.DONE and not devices.has_heard_other:
        facts.append(_("The game servers have nothing from any other device."))
    promise = _("Game servers may forget what they hold, so save a backup now and then too.")
    return [
        tag("p", tag("b", words.standing(devices)), role="status"),
        tag("p", words.last_worked(membership.worked)),
        [tag("p", fact) for fact in facts],
        _left_out([item for item in devices.shortfall.left_out if item.is_game]),
        button(Button(_("Try again"), "try_again"))
        if devices.activity is Activity.FAILED
        else None,
        button(Button(_("Link another device"), "link_device", hook="link-device"), main=True),
        tag("p", promise, class_="note"),
        tag(
            "div",
            button(Button(_("Backup"), "go", "/games/backup")),
            button(Button(_("Unlink"), "unlink")),
            class_="options",
        ),
    ]


def _left_out(items: list[Item]) -> Content:
    games = [game_entry.summary("", item.entry, 0) for item in items if item.entry]
    rows = [
        tag(
            "li",
            " · ".join(map(isolated, filter(None, [heading(x), date(x.tags.get("Date", ""))]))),
        )
        for x in games
    ]
    summary = tag("summary", _("The games that were not sent"))
    return tag("details", summary, tag("ul", rows), class_="left-out") if rows else None


def _servers_note() -> Markup:
    text = _(
        "Everything goes through public game servers, encrypted."
        " They see your internet address, but no names or moves."
    )
    return tag("p", text, class_="note")
