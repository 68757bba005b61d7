"""Shared games as signed datagrams.

Anyone can send to a multicast group, and every player would know a common secret. So the server
signs with a key of its own, made anew at each start, and hands out only the public half.
"""

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from puzzlegen.play.messages import Message
from puzzlegen.server.protocol import decode, encode

_SIGNATURE_BYTES = 64


class ShareSigner:
    def __init__(self) -> None:
        self._key = Ed25519PrivateKey.generate()
        self.public_key = self._key.public_key().public_bytes_raw().hex()

    def datagram(self, share: Message) -> bytes:
        line = encode(share)
        return self._key.sign(line) + line


def verified_share(datagram: bytes, public_key: str) -> Message | None:
    """None for a datagram that is forged or malformed."""
    signature, line = datagram[:_SIGNATURE_BYTES], datagram[_SIGNATURE_BYTES:]
    try:
        Ed25519PublicKey.from_public_bytes(bytes.fromhex(public_key)).verify(signature, line)
        return decode(line)
    except (InvalidSignature, ValueError):
        return None
