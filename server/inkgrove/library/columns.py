"""Lists and objects as they are kept in columns, and passed to `json_each`."""

from typing import Any

import msgspec

# `WHERE id IN {LISTED}` takes any number of values as one parameter, made by `pack`.
LISTED = "(SELECT value FROM json_each(?))"


def pack(value: Any) -> str:
    return msgspec.json.encode(value).decode()


def unpack(text: str) -> Any:
    return msgspec.json.decode(text)
