import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lasca import LascaError
from lasca.notation import dates

NINTH_OF_MARCH = [
    *("2024.03.09", "2024-03-09", "2024/3/9", "20240309", " 2024-03-09 ", "2024. 3. 9."),
    *("9.3.2024", "09.03.2024", "9. 3. 2024", "9.3.24", "09.03.2024 г."),
    *("9 March 2024", "March 9th, 2024", "Sat, 9 Mar 2024", "the 9th of March 2024", "9-Mar-24"),
    *("9. März 2024", "Samstag, den 9. Mrz. 2024", "9 maart 2024", "za 9 mrt 2024"),
    *("9 марта 2024 г.", "9-го марта 2024 года", "2024 Mar 9", "09MAR2024"),
    *("2024-03-09 19:30", "2024-03-09T19:30:00Z", "9.3.2024, 7:30 PM"),
]


@pytest.mark.parametrize("text", NINTH_OF_MARCH)
def test_a_day_as_people_type_it(text):
    assert dates.read(text) == dates.normal(text) == dates.sort_key(text) == "2024.03.09"


@pytest.mark.parametrize(
    ("text", "date"),
    [
        *((text, "1911.??.??") for text in ["1911", "1911.??.??", "1911 г."]),
        *((text, "2024.12.??") for text in ["2024-12", "12/2024", "Dec 2024", "декабрь 2024"]),
        *((text, "1999.01.31") for text in ["31/01/1999", "1/31/99", "31-01-1999", "31.1.99"]),
        ("05/05/2024", "2024.05.05"),
        ("June 2024", "2024.06.??"),
        ("29.2.2000", "2000.02.29"),
    ],
)
def test_parts_of_dates_and_orders_that_settle_themselves(text, date):
    assert dates.read(text) == date


@pytest.mark.parametrize("text", ["01/02/2024", "1-2-2024", "1/2/24"])
def test_a_date_that_could_be_two_is_not_guessed(text):
    with pytest.raises(LascaError, match="could be 2024-01-02 or 2024-02-01"):
        dates.read(text)
    assert (dates.normal(text), dates.sort_key(text)) == (text, "2024.00.00")


@pytest.mark.parametrize(
    "text",
    ["", "2025-24-12", "2025.02.30", "29.2.1900", "spring 1998", "1998/99", "3-4 May 1998", "12"],
)
def test_what_is_no_date_is_refused_and_left_as_it_is(text):
    with pytest.raises(LascaError, match="is not a date"):
        dates.read(text)
    assert (dates.normal(text), dates.sort_key(text)) == (text, "0000.00.00")


@given(st.dates(datetime.date(1000, 1, 1), datetime.date(2999, 12, 31)))
def test_every_day_of_the_calendar(day):
    for form in ("%Y-%m-%d", "%d.%m.%Y", "%A, %B %d, %Y", "%a %d %b %Y"):
        assert dates.read(day.strftime(form)) == day.strftime("%Y.%m.%d")


@given(st.text(max_size=14) | st.text("0123456789./-? ²٣", max_size=12))
def test_any_text_settles_at_once(text):
    assert dates.normal(dates.normal(text)) == dates.normal(text)
    assert len(dates.sort_key(text)) == 10
