"""The ways in which people write a date, as patterns over lower-case text without accents."""

import re

from .numbers import BEFORE_CHRIST

MONTHS = (
    "janv?|january|janvier",
    "feb|february|fevr?|fevrier",
    "mar|march|mars",
    "apr|april|avr|avril",
    "may|mai",
    "jun|june|juin",
    "jul|july|juill?|juillet",
    "aug|august|aout?",
    "sept?|september|septembre",
    "oct|october|octobre",
    "nov|november|novembre",
    "dec|december|decembre",
)
MONTH = rf"(?:{'|'.join(MONTHS)})\b\.?"
WEEKDAY = (
    r"(?:(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
    r"|(?:lun|mar|mer(?:cre)?|jeu|ven(?:dre)?|sam(?:e)?)(?:di)?|dim(?:anche)?)\.?,? )?"
)
ORDINAL = r"(?:er|st|nd|rd|th)?"
TIME = (
    r"(?:(?:t|,? (?:a |at )?)[0-9]{1,2}[:h][0-9]{2}(?::[0-9]{2}(?:[.,][0-9]+)?)?(?: ?[ap]m)?"
    r"(?: ?(?:z|utc|gmt|[-+][0-9]{2}:?(?:[0-9]{2})?))?)?"
)
AFTER_CHRIST = r"(?:a\.? ?d|c\.? ?e|e\.? ?c|de notre ere|ap(?:r|res)?\.? ?(?:j[-. ]*c|jesus[- ]christ))\.?"

BEFORE = re.compile(rf"^(?:bce?|b\.c\.) ?|(?:(?<=[0-9])| )(?:ans |years )?(?:{BEFORE_CHRIST})$")
AFTER = re.compile(rf"^a\.? ?d\.? ?|(?:(?<=[0-9])| ){AFTER_CHRIST}$")
ABOUT = re.compile(
    r"^(?:(?:vers|environ|env|circa|ca|c|v|around|about|approx|en|in|le|on|the|l'an|an)(?:\.|\b|(?=[0-9])) ?"
    r"|[~≈'+] ?)+|(?: environ| env\.| ?\(?\?\)?)$"
)

_DAY = rf"(?P<day>[0-9]{{1,2}}){ORDINAL}"
_NAME = rf"(?P<name>{MONTH})"
_YEAR = r"(?P<year>-?[0-9]{1,11})"
_MARK = " ?[-/.] ?| "
DATES = [
    re.compile(form + TIME)
    for form in (
        r"(?P<year>[0-9]{3,12})[-/.](?P<month>[0-9]{1,2})[-/.](?P<day>[0-9]{1,2})",
        rf"{WEEKDAY}(?P<first>[0-9]{{1,2}})(?P<mark>{_MARK})(?P<second>[0-9]{{1,2}})(?:{_MARK}){_YEAR}",
        r"(?P<month>[0-9]{1,2})[-/](?P<year>[0-9]{4})",
        r"(?P<year>[0-9]{4})[-/](?P<month>[0-9]{2})",
        rf"{WEEKDAY}(?:{_DAY}(?: of |\.? |[-/]))?{_NAME},?[- /]{_YEAR}",
        rf"{WEEKDAY}{_NAME} (?:the )?{_DAY}(?:, ?| ){_YEAR}",
        rf"(?P<year>[0-9]{{3,4}}),?[- ]{_NAME}(?:[- ]{_DAY})?",
        rf"(?P<year>[0-9]{{3,4}}),? {_DAY} {_NAME}",
    )
]
"""Where the month is a number that may be the day, the two are called `first` and `second`."""


def month_number(name: str) -> int | None:
    return next((n for n, forms in enumerate(MONTHS, 1) if re.fullmatch(rf"(?:{forms})\.?", name)), None)
