"""The learned bot's weights as plain data: whole numbers, for the rows that are not all 0."""

from array import array
from typing import Any

from cardwright.script.bots.network import SCALE_ROW, WEIGHTS, WIDTH

# It goes up when the network or its features change, so that older weights mean nothing to it.
NETWORK = 2
UNIT = 4096
LARGEST = 100 * UNIT
# The root of the widest lead that a score can have.
LARGEST_SCALE = 2**16 * UNIT


def to_data(weights: bytes) -> dict[str, Any]:
    floats, rows = array("f", weights), {}
    for row in range(WEIGHTS):
        most, values = _largest(row), floats[row * WIDTH : (row + 1) * WIDTH]
        if any(numbers := [max(min(round(each * UNIT), most), -most) for each in values]):
            rows[str(row)] = numbers
    return {"network": NETWORK, "rows": rows}


def _largest(row: int) -> int:
    return LARGEST_SCALE if row == SCALE_ROW else LARGEST


def from_data(data: Any) -> bytes | None:
    """None if they are for another network. Raises ValueError for anything but such data."""
    try:
        if data["network"] != NETWORK:
            return None
        floats = array("f", bytes(4 * WIDTH * WEIGHTS))
        for key, values in data["rows"].items():
            row, numbers = int(key), array("i", values)
            is_row = 0 <= row < WEIGHTS and len(numbers) == WIDTH
            if not is_row or max(map(abs, numbers)) > _largest(row):
                raise ValueError(f"Row {key} is out of range.")
            floats[row * WIDTH : (row + 1) * WIDTH] = array("f", [each / UNIT for each in numbers])
    except (KeyError, TypeError, AttributeError, OverflowError) as error:
        raise ValueError("These are not a bot's weights.") from error
    return floats.tobytes()


def rounded(weights: bytes) -> bytes:
    """Just as they come back from a file."""
    return from_data(to_data(weights)) or b""
