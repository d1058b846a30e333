"""The last steps of starting, which the page and the worker share."""

import gc
import io
import zipfile


def unpack_data(wheel: bytes) -> None:
    """Put the wheel's weights, book, lessons and puzzles beside the modules that read them."""
    with zipfile.ZipFile(io.BytesIO(wheel)) as archive:
        for name in archive.namelist():
            if not name.endswith(".py") and not name.startswith(("lasca/site/", "lasca-")):
                archive.extract(name)


def resume_collecting_garbage() -> None:
    gc.freeze()  # What is here by now stays, so no collection need look at it.
    gc.enable()
