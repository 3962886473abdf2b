"""The time that `--due` is given."""

import time

import pytest

from tictactoe_app.cli.deadline import deadline_text, read_deadline

SPELLINGS = {
    "17:00:00 EDT (UTC-04:00)": """2027-03-31 17:00|2027-03-31T17:00:00|2027-03-31 5:00 PM
        |2027-03-31 5pm|March 31, 2027 at 5:00 p.m.|Wednesday, Mar. 31st, 2027 5:00\u202fPM
        |31 March 2027 17:00|3/31/2027 5:00 PM EDT|31.03.2027 17.00|2027/3/31 17h00|2027-03-31 17
        |2027-03-31 5 PM America/New_York|20270331T1700""",
    "17:30:00 EDT (UTC-04:00)": "2027-03-31 17.30|2027-03-31 5.30pm",
    "00:30:00 EDT (UTC-04:00)": "2027-03-31 12:30 AM|2027-03-31 0:30",
    "12:00:00 EDT (UTC-04:00)": "2027-03-31 12 PM",
    "23:59:59 EDT (UTC-04:00)": "2027-03-31| March 31 2027 ",
    "23:59:59 UTC+01:00": "2027-03-31+01:00",
    "17:00:00 UTC+05:30": "2027-03-31 17:00+05:30|2027-03-31 17:00 +0530|2027-03-31 5pm UTC+5:30",
    "17:00:00 UTC+00:00": "2027-03-31T17:00Z|2027-03-31 17:00 GMT",
}


@pytest.fixture(autouse=True)
def in_new_york(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "America/New_York")
        time.tzset()
        yield
    time.tzset()


@pytest.mark.parametrize("echo", SPELLINGS)
def test_the_usual_spellings(echo):
    read = {each: deadline_text(read_deadline(each)) for each in SPELLINGS[echo].split("|")}
    assert read == dict.fromkeys(read, f"Wednesday 2027-03-31 {echo}")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4/3/2027", "could be 2027-03-04 or 2027-04-03"),
        ("2027-03-31 5:00", "Add AM or PM"),
        ("2027-03-31 17:00 PM", "from 1 to 12"),
        ("2027-03-31 17.5", "Write it as"),
        ("2027-03-31 24:00", "no such time"),
        ("2027-02-30", "no such day"),
        ("March 31, 5:00 PM", "Write it as"),
        ("Friday 2027-03-31", "is a Wednesday"),
        ("2027-03-31 17:00 CST", "as an offset"),
        ("2027-03-31 17:00-18:00", "as an offset"),
        ("2027-03-31 midnight", "midnight is not clear"),
        ("2027-11-07 01:30", "The clocks change"),
        ("2027-03-14 02:30", "The clocks change"),
    ],
)
def test_what_could_be_misread_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_deadline(text)
