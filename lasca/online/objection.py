"""Why a relay has refused, as far as its own words tell."""

import re
from enum import Enum


class Objection(Enum):
    """A kind of refusal. Its value is a pattern for the words that common relay programs use."""

    DATE = r"created_at|timestamp|in the future|too old|expired"
    BUSY = r"^(rate-limited|error)|too (fast|many)|slow down"
    SIZE = r"too (large|big|long)|exceed|longer than"
    MEMBERS = r"^(auth-required|restricted|pow)|paid|pay|member|white-?list|not admitted"
    OTHER = ""

    @classmethod
    def of(cls, words: str) -> "Objection":
        return next(each for each in cls if re.search(each.value, words[:500], re.IGNORECASE))
