"""Keeps answers out of sight in a page's source. scripts/vault.js is the other half."""

import hashlib
from itertools import count

_DIGITS = 12  # of a hash
_BLOCK = hashlib.sha256().digest_size


class Vault:
    """Each secret has a salt of its own, so that equal answers don't look alike."""

    def __init__(self, salt: str, *, can_reveal: bool) -> None:
        self._salts = (f"{salt}-{number}" for number in count())
        self._can_reveal = can_reveal

    def seal(self, *answers: str) -> dict[str, object]:
        """Hashes that any of the answers can be checked against and, for Reveal, their text."""
        salt = next(self._salts)
        hashes = [_digest(f"{salt}:{answer}").hex()[:_DIGITS] for answer in answers]
        sealed: dict[str, object] = {"salt": salt, "hashes": hashes}
        return sealed | {"hex": _masked("\n".join(answers), salt)} if self._can_reveal else sealed

    def veil(self, text: str) -> dict[str, str]:
        """Text that the script can read, but that a search of the source won't find."""
        salt = next(self._salts)
        return {"salt": salt, "hex": _masked(text, salt)}


def _masked(text: str, salt: str) -> str:
    data = text.encode()
    mask = b"".join(_digest(f"{salt}/{block}") for block in range(len(data) // _BLOCK + 1))
    return bytes(a ^ b for a, b in zip(data, mask, strict=False)).hex()


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()
