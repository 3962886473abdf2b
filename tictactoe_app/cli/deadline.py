"""Reads the time that `--due` is given. What could mean two times is refused."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, tzinfo
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import click

EXAMPLES = '2027-03-31, "2027-03-31 17:00" or "March 31, 2027 5:00 PM"'

_DAY_FORMATS = (
    *("%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%Y%m%d", "%d.%m.%Y", "%m/%d/%Y", "%d/%m/%Y"),
    *("%B %d %Y", "%b %d %Y", "%d %B %Y", "%d %b %Y", "%d-%b-%Y"),
)
_DEADLINE = re.compile(
    r"(?:(?P<weekday>mon|tue|wed|thu|fri|sat|sun)[a-z]*\.? )?"
    r"(?P<day>\d{4}[-/.]\d\d?[-/.]\d\d?|\d{8}|.{3,20}?\b\d{4})"
    r"(?:(?:T| | at | by )(?P<hour>\d\d?)"
    r"(?:(?:[:.h]|(?<=T\d\d))(?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.\d+)?)?)?"
    r"(?: ?(?P<half>[ap])\.? ?m\b\.?)?)?"
    r" ?(?P<zone>(?:UTC|GMT)? ?[+-]\d\d?(?::?\d\d)?|[a-z][\w/+-]*)?",
    re.IGNORECASE | re.ASCII,
)


class Deadline(click.ParamType[datetime]):
    name = "time"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> datetime:
        try:
            return read_deadline(value)
        except (ValueError, OverflowError, OSError) as error:
            self.fail(f"{value!r}: {error}", param, ctx)


def read_deadline(text: str) -> datetime:
    """Returns the time in the zone that the text names, or else in this computer's."""
    if not (found := _DEADLINE.fullmatch(" ".join(text.replace(",", " ").split()))):
        raise ValueError(f"Write it as {EXAMPLES}.")
    day = _day(found["day"])
    if found["weekday"] and found["weekday"].lower() != f"{day:%a}".lower():
        raise ValueError(f"{day} is a {day:%A}.")
    clock = datetime.combine(day, _time_of_day(found) if found["hour"] else time.max)
    zone = _zone(found["zone"] or "", clock)
    first, second = (clock.replace(tzinfo=zone, fold=fold) for fold in (0, 1))
    if first.timestamp() != second.timestamp():
        raise ValueError("The clocks change at that time. Add an offset, such as +01:00.")
    return first if zone else first.astimezone()


def deadline_text(due: datetime) -> str:
    """Returns a text such as "Wednesday 2027-03-31 17:00:00 CEST (UTC+02:00)"."""
    offset = f"UTC{due.isoformat()[-6:]}"
    zone = f"{due:%Z} ({offset})" if not f"{due:%Z}".startswith("UTC") else offset
    return f"{due:%A %Y-%m-%d %H:%M:%S} {zone}"


def _day(text: str) -> date:
    plain = re.sub(r"(?<=\d)(st|nd|rd|th)\b|(?<=[a-z])\.", "", text.lower())
    days = set()
    for each in _DAY_FORMATS:
        with suppress(ValueError):
            days.add(datetime.strptime(plain, each).date())
    if len(days) > 1:
        raise ValueError(f"It could be {min(days)} or {max(days)}. Write it as {EXAMPLES}.")
    if not days:
        raise ValueError(f"There is no such day. Write it as {EXAMPLES}.")
    return days.pop()


def _time_of_day(found: re.Match[str]) -> time:
    hour, minute, second = (int(found[part] or 0) for part in ("hour", "minute", "second"))
    if found["half"]:
        if not 1 <= hour <= 12:
            raise ValueError("With AM or PM, the hour is from 1 to 12.")
        hour = hour % 12 + (12 if found["half"].lower() == "p" else 0)
    elif len(found["hour"]) == 1 and hour:
        raise ValueError(f"Add AM or PM, or write the hour as 0{hour} or {hour + 12}.")
    if hour > 23 or minute > 59 or second > 59:
        raise ValueError("There is no such time. A day with no time lasts to its end.")
    return time(hour, minute, second)


def _zone(name: str, clock: datetime) -> tzinfo | None:
    """Returns None for this computer's zone. Other short names, such as CST, have several uses."""
    if name.upper() in ("Z", "UTC", "GMT"):
        return UTC
    if not name or name.upper() == clock.astimezone().tzname():
        return None
    if offset := re.fullmatch(r"(?i:UTC|GMT)? ?([+-])(0?\d|1[0-4]):?([0-5]\d)?", name):
        return datetime.strptime(f"{offset[1]}{offset[2]:0>2}{offset[3] or '00'}", "%z").tzinfo
    with suppress(ZoneInfoNotFoundError, ValueError, OSError):
        if "/" in name:
            return ZoneInfo(name)
    raise ValueError(
        f"{name} is not clear. Write a time as 17:00, and a zone as an offset, such as -05:00, "
        "or as America/New_York."
    )
