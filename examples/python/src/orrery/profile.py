"""What lasts from one world's raids to the next's."""

from base64 import b64decode, b64encode
from typing import Any

from .native import call, ffi, lib, sized
from .world import Player, _checked_bytes

_ACHIEVEMENTS = ("extraction", "slayer", "surveyor", "archivist", "untouched")


class Profile:
    """Raids won and lost, shards and unlocks. It is new, or is made from what `save` returned."""

    def __init__(self, blob: bytes | None = None) -> None:
        self._blob = None if blob is None else bytes(_checked_bytes("a profile", blob))
        self.summary()  # refuses one that is damaged

    def summary(self) -> dict[str, Any]:
        """Returns `won`, `lost`, `fastest`, `shards`, `achievements` and the count of `unlocks`."""
        totals = sized("orr_profile")
        blob = ffi.NULL if self._blob is None else self._blob
        call(lib.orr_profile_read, blob, len(self._blob or b""), totals)
        names = ("won", "lost", "fastest", "shards", "unlocks")
        achieved = [name for i, name in enumerate(_ACHIEVEMENTS) if totals.achievements >> i & 1]
        return {name: getattr(totals, name) for name in names} | {"achievements": tuple(achieved)}

    def update(self, player: Player, unlock: str | None = None) -> None:
        """Takes the pay for the player's raids, each once, and then spends shards on `unlock`."""
        answer = player.call("update_profile", profile=self._text(), unlock=unlock)
        self._blob = b64decode(answer["profile"])

    def apply(self, player: Player) -> None:
        """Lets its unlocks into the player's offers."""
        if self._blob is not None:
            player.call("apply_profile", profile=self._text())

    def save(self) -> bytes | None:
        """Returns the blob that every frontend shares, or None before the first `update`."""
        return self._blob

    def _text(self) -> str | None:
        return None if self._blob is None else b64encode(self._blob).decode()
