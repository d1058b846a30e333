"""Made-up names for strangers, and the set phrases that players can send each other."""

from lasca.message import Message
from lasca.text.language import say

# A key's number chooses from this list, so its order and length must stay.
_ANIMALS = [
    Message("Badger"),
    Message("Bear"),
    Message("Beaver"),
    Message("Dolphin"),
    Message("Eagle"),
    Message("Falcon"),
    Message("Fox"),
    Message("Hare"),
    Message("Hedgehog"),
    Message("Heron"),
    Message("Lion"),
    Message("Lynx"),
    Message("Otter"),
    Message("Owl"),
    Message("Panda"),
    Message("Penguin"),
    Message("Squirrel"),
    Message("Swan"),
    Message("Tiger"),
    Message("Wolf"),
]
_BY_ENGLISH = {str(animal): animal for animal in _ANIMALS}

# By the name under which each is sent.
PHRASES = {
    "hello": Message("Hello!"),
    "luck": Message("Good luck!"),
    "nice": Message("Nice move!"),
    "oops": Message("Oops!"),
    "thanks": Message("Thank you!"),
    "game": Message("Good game!"),
}


def made_up_name(key: str) -> str:
    """The name for a public key as a game's tags hold it, such as "Otter #42"."""
    number, animal = divmod(int(key[:8], 16), len(_ANIMALS))
    return f"{_ANIMALS[animal]} #{10 + number % 90}"


def in_words(name: str) -> str:
    """Put a made-up name into the reader's language. Any other name is left as it is."""
    animal, _mark, number = name.partition(" #")
    return f"{say(_BY_ENGLISH[animal])} {number}" if number and animal in _BY_ENGLISH else name
