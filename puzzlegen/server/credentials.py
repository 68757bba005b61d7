"""What makes a name, a password or a set of initials, and how passwords are hashed."""

import unicodedata

from argon2 import PasswordHasher, extract_parameters
from argon2.exceptions import InvalidHashError, VerificationError

from puzzlegen.text import tidy

LONGEST_NAME = 20
NAME_RULE = f"1 to {LONGEST_NAME} letters, digits, hyphens, dots or underscores"
LONGEST_PASSWORD = 200

# OWASP's minimum for argon2id. It lets a whole class log in at once on a small machine.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_MOST_HASH_WORK = 1024 * 1024  # KiB x passes, in an imported hash


def normal_name(text: str) -> str:
    return unicodedata.normalize("NFKC", tidy(text))


def is_name(name: str) -> bool:
    return 0 < len(name) <= LONGEST_NAME and all(c.isalnum() or c in "_-." for c in name)


def is_initials(text: str) -> bool:
    return len(text) <= 3 and text.isalpha()


def hash_password(password: str) -> str:
    return _HASHER.hash(unicodedata.normalize("NFC", password))


def password_matches(password_hash: str, password: str) -> bool:
    try:
        return _HASHER.verify(password_hash, unicodedata.normalize("NFC", password))
    except (VerificationError, InvalidHashError):
        return False


def is_password_hash(text: str) -> bool:
    try:
        parameters = extract_parameters(text)
    except InvalidHashError:
        return False
    return text.isascii() and 0 < parameters.memory_cost * parameters.time_cost <= _MOST_HASH_WORK
