"""The screen that links this device to others, and unlinks it."""

from collections.abc import Callable

from lasca.devices import link
from lasca.devices.link import DeviceLink
from lasca.message import Message
from lasca.ui.context import Context
from lasca.ui.devices.start import linked_devices
from lasca.ui.online import sending
from lasca.ui.screen import Screen
from lasca.ui.widgets.controls import Button
from lasca.ui.widgets.menu import Question


class DevicesScreen(Screen):
    section = "/games"
    title = Message("Linked devices")

    def __init__(self, context: Context, offered: DeviceLink | None) -> None:
        self.context, self.devices = context, linked_devices(context)
        self.offered = offered  # A link that was opened, and is yet to be confirmed.
        self.has_relays = bool(context.host.network.relays)
        self.qr_code: list[list[bool]] | None = []  # None if it could not be downloaded.
        self._shown: DeviceLink | None = None

    @property
    def address(self) -> str:
        """The link to show. It is empty until the player asks for it, and once it has changed."""
        membership = self.devices.membership
        if not (membership and self._shown == membership.link):
            return ""
        return f"{self.context.host.address}#{link.ROUTE}{membership.link.code()}"

    # Linking.

    def on_link_device(self) -> None:
        if self.devices.membership:
            self._show_link()
        else:
            self._with_new_link(self._begin)

    def on_send_link(self) -> None:
        if self.address:
            sending.send(self.context, self.address)

    def on_hide_link(self) -> None:
        self._shown = None

    def on_paste_link(self, text: str) -> None:
        if route := link.route_in(text):
            self.context.go(route, replace=True)
        else:
            self.context.tell(Message("There is no link to a device in that text."), briefly=True)

    def on_confirm_link(self) -> None:
        if self.offered:
            self.devices.link(self.offered)
        self.on_decline_link()

    def on_decline_link(self) -> None:
        self.context.go("/devices", replace=True)  # The secret leaves the address bar.

    def on_try_again(self) -> None:
        self.devices.try_again()

    # Unlinking.

    def on_unlink(self) -> None:
        self.context.dialog = Question(
            Message("Unlink which devices?"),
            Message(
                "An unlinked device keeps the games that it has, and gets nothing new."
                " If you unlink the others, your link stops working and you get a new one."
            ),
            Button(Message("This device"), "unlink_this"),
            Button(Message("All the others"), "unlink_others"),
        )

    def on_unlink_this(self) -> None:
        self.devices.unlink()
        self.context.tell(Message("This device is unlinked."), briefly=True)

    def on_unlink_others(self) -> None:
        self._with_new_link(self._move_to)

    def _begin(self, new: DeviceLink) -> None:
        if not self.devices.membership:  # The button may have been pressed twice.
            self.devices.link(new)
        self._show_link()

    def _move_to(self, new: DeviceLink) -> None:
        self.devices.change_link(new)
        self._show_link()
        self.context.tell(Message("The other devices are unlinked. This is your new link."))

    def _with_new_link(self, then: Callable[[DeviceLink], None]) -> None:
        network = self.context.host.network

        def loaded(succeeded: bool) -> None:
            if succeeded:
                then(DeviceLink.new(network.new_key_pair()))
            else:
                self.context.tell(
                    Message("Linking needs a connection, and an address that begins with https.")
                )

        network.load(loaded)

    def _show_link(self) -> None:
        def take(rows: list[list[bool]] | None) -> None:
            self.qr_code = rows

        membership = self.devices.membership
        self._shown, self.qr_code = membership.link if membership else None, []
        self.context.host.network.qr_code(self.address, take)
