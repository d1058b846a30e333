"""Dates as people type them, turned into PDN's `2024.03.09`, where `??` is a part not known."""

import re

from lasca.message import Message, OneOf
from lasca.notation.errors import about

# Each month's names, in full and short, in English, German, Dutch and Russian.
_MONTHS = (
    "jan(?:uar[iy]?)?|jän(?:ner)?|янв(?:ар[ья])?",
    "feb(?:r|ruar[iy]?)?|фев(?:р|рал[ья])?",
    "mar(?:ch)?|mär|m(?:ä|ae)?rz|maart|mrt|мар(?:та?)?",
    "apr(?:il)?|апр(?:ел[ья])?",
    "ma[iy]|mei|ма[йя]",
    "jun[ei]?|июн[ья]?",
    "jul[iy]?|июл[ья]?",
    "aug(?:ust|ustus)?|авг(?:уста?)?",
    "sep(?:t|tember)?|сен(?:т|тябр[ья])?",
    "o[ck]t(?:ober)?|окт(?:ябр[ья])?",
    "nov(?:ember)?|ноя(?:б|бр[ья])?",
    "de[cz](?:ember)?|дек(?:абр[ья])?",
)
# Words that add nothing to a date: the day of the week, the ending of "9th", and "year".
_NEEDLESS = (
    r"\w+(?:day|tag|dag)|mittwoch|sonnabend|mon|tues?|wed|thu(?:rs?)?|fri|sat|sun"
    r"|m[aoi]|d[io]|fr|s[ao]|wo|vr|z[ao]|пн|вт|ср|чт|пт|сб|вс"
    r"|понедельник|вторник|среда|четверг|пятница|суббота|воскресенье"
    r"|st|nd|rd|th|the|of|den|am|op|г|года?|го|е"
)
_TIME = r"(?i)(?:[\s,]|(?<=\d)T)(\d\d?:\d\d(?::\d\d)?(?:\.\d+)? ?(?:[ap]m|z|[+-]\d\d:?\d\d)?)\s*\Z"
_DAYS_IN_MONTH = (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
_LONGEST = 60
_FIRST_SHORT_YEAR = 1950  # A year in two digits is one of the hundred from here on.


def read(text: str) -> str:
    """The date in PDN's form. It raises a LascaError if the text is no date, or could be two."""
    found = readings(text)
    if len(found) == 1:
        return found[0]
    if found:
        sentence = Message("The date {text} could be {dates}. Write it with the year first.")
        raise about(sentence, text, dates=OneOf(date.replace(".", "-") for date in found))
    raise about(Message("{text} is not a date. Write the year, month and day: 1911-12-24."), text)


def normal(text: str) -> str:
    """The date in PDN's form if it has just one reading, and otherwise the text as it is."""
    found = readings(text)
    return found[0] if len(found) == 1 else text


def settled(column: list[str]) -> list[str]:
    """A column of dates, where `19/03/2024` shows that `02/04/2024` has its day first too."""
    forms = [re.fullmatch(r"([0-9]{1,2})[/-]([0-9]{1,2})[/-]([0-9]{4}.*)", text) for text in column]
    days = {at for form in forms if form for at in (1, 2) if int(form[at]) > 12}
    if len(days) != 1:
        return column
    (day,) = days
    with_dots = (form and f"{form[day]}.{form[3 - day]}.{form[3]}" for form in forms)
    return [
        new if new and readings(new) else old for new, old in zip(with_dots, column, strict=True)
    ]


def sort_key(text: str) -> str:
    """A key that puts dates in order of time. What is not known for sure counts as zero."""
    parts = zip(*(date.split(".") for date in readings(text) or ["????.??.??"]), strict=True)
    sure = (each[0] if len(set(each)) == 1 else "?" * len(each[0]) for each in parts)
    return ".".join(sure).replace("?", "0")


def time_in(text: str) -> str:
    """The time of day that follows a date, or an empty string."""
    found = re.search(_TIME, text) if len(text) <= _LONGEST else None
    return found[1].strip() if found else ""


def readings(text: str) -> list[str]:
    """Every date that the text can mean, in PDN's form."""
    if re.fullmatch(r"[0-9]{4}\.(0[1-9]|1[0-2])\.(0[1-9]|1[0-9]|2[0-8])", text):
        return [text]  # Nearly every stored game has such a date, and a list sorts thousands.
    if len(text) > _LONGEST:
        return []
    text = re.sub(_TIME, "", text).lower().strip()
    text = re.sub(r"\A([12]\d{3})(\d\d)(\d\d)\Z", r"\1-\2-\3", text)
    words = re.findall(r"[0-9]+|\?+|[^\s,./\-–'’]+?(?=[\s,./\-–'’0-9]|\Z)", text)
    parts = [word for word in words if not re.fullmatch(_NEEDLESS, word)]
    found = (_date(**dict(zip(order, parts, strict=True))) for order in _orders(parts, text))
    return sorted(set(filter(None, found)))


def _orders(parts: list[str], text: str) -> list[str]:
    """The orders in which the year, the month and the day may be meant."""
    has_name = any(map(str.isalpha, parts))
    is_year = [len(part) == 4 and not part.isalpha() for part in parts]
    if len(parts) in (1, 2):
        return ["ym"[: len(parts)]] if is_year[0] else ["my"] if is_year[-1] else []
    if len(parts) != 3:
        return []
    if is_year[0]:
        return ["ymd"]
    if has_name:
        return ["mdy" if parts[0].isalpha() else "dmy"]
    # Wherever dates are written with dots, the day comes before the month.
    if "." in text:
        return ["dmy"]
    return ["dmy", "mdy"] if is_year[2] or "/" in text else ["dmy", "mdy", "ymd"]


def _date(y: str, m: str = "?", d: str = "?") -> str | None:
    """The three parts in PDN's form, if the calendar has such a day."""
    m = next((str(n) for n, names in enumerate(_MONTHS, 1) if re.fullmatch(names, m)), m)
    if not re.fullmatch(r"([12][0-9]{3}|[0-9]{2})( ([0-9]{1,2}|\?+)){2}", f"{y} {m} {d}"):
        return None
    year = int(y) if len(y) == 4 else _FIRST_SHORT_YEAR + (int(y) - _FIRST_SHORT_YEAR) % 100
    month, day = (1 if "?" in part else int(part) for part in (m, d))
    if not (1 <= month <= 12 and 1 <= day <= _DAYS_IN_MONTH[month - 1]):
        return None
    if (month, day) == (2, 29) and (year % 4 or (year % 400 and not year % 100)):
        return None
    return ".".join([str(year), *("??" if "?" in part else part.zfill(2) for part in (m, d))])
