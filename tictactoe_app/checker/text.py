"""Makes a student's text safe to show."""


def printable(text: object) -> str:
    """Escapes the control characters in a student's text, so that a terminal won't obey them."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in str(text))
