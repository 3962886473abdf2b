"""Links to games too long to click through."""


def quiet_19x19(steps, opponent="off"):
    """Marks fill the rows in turn, and nobody gets 19 in a row for over 300 moves."""
    squares = [f"{column}{row}" for row in range(1, 20) for column in "abcdefghijklmnopqrs"]
    return f"v1/19x19/{','.join(squares[:steps])}/at{steps}/{'XO'[steps % 2]}/{opponent}"


def nearly_full():
    """999 steps with the start: each mark is cut off by the resize that follows it."""
    steps = ["s18", "19x18", "r19", "18x19"] * 250
    return f"v1/18x19/{','.join(steps[:998])}/at998/O/off"
