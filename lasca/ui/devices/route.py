"""`/devices` shows how the linked devices stand, and `/devices/CODE` asks to link this one."""

from lasca.devices.link import DeviceLink
from lasca.rules.errors import LascaError
from lasca.ui.context import Context
from lasca.ui.devices import view
from lasca.ui.devices.screen import DevicesScreen
from lasca.ui.screen import Screen


def open_screen(context: Context, code: str) -> Screen | str:
    try:
        screen = DevicesScreen(context, DeviceLink.read(code) if code else None)
    except LascaError as error:
        context.tell(error)
        return "/devices"
    membership = screen.devices.membership
    if code and (not screen.has_relays or (membership and membership.link == screen.offered)):
        return "/devices"
    return screen.drawn_by(view.render)
