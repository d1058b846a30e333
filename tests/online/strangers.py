"""Players who meet in the lobby."""

from lasca.rules.board import Color


def hooks(device, name):
    return device.page.findall(f".//*[@data-hook='{name}']")


def press(device, name, wait=1):
    button = hooks(device, name)[0]
    device.app.act(button.get("data-action"), *filter(None, [button.get("data-value")]))
    device.wait(wait)
    return device


def challenger(world, **choices):
    device = world.device("/lobby")
    device.choose(**choices)
    return press(device, "challenge")


def looker(world):
    return press(world.device("/lobby"), "look")


def strangers_at_play(world, **choices):
    """Gives White and Black."""
    both = challenger(world, **choices), press(looker(world), "accept", wait=4)
    return sorted(both, key=lambda device: device.online.side is Color.BLACK)
