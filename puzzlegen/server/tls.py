"""TLS for both ends, with errors that name the file at fault."""

import ssl
from asyncio import sslproto

from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import open_input
from puzzlegen.notices import Notice
from puzzlegen.server.settings import Settings

_READ_BUFFER = 32 * 1024


def shrink_read_buffers() -> None:
    """asyncio gives each TLS connection 256 KiB, which a thousand players can't afford."""
    sslproto.SSLProtocol.max_size = _READ_BUFFER


def server_context(settings: Settings) -> ssl.SSLContext | None:
    certificate, key = settings.tls_cert, settings.tls_key
    if certificate is None and key is None and not settings.tls:
        return None
    if certificate is None or key is None:
        raise PuzzlegenError(Notice("half-tls", "TLS needs both {--tls-cert} and {--tls-key}."))
    for path in (certificate, key):
        open_input(path).close()
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(certificate, key, password="")
    except ssl.SSLError:
        raise PuzzlegenError(
            f"{certificate} and {key} are not a PEM certificate and its key, with no passphrase."
        ) from None
    return context


def client_context(settings: Settings) -> ssl.SSLContext | None:
    if settings.tls_ca is None:
        return ssl.create_default_context() if settings.tls else None
    open_input(settings.tls_ca).close()
    try:
        return ssl.create_default_context(cafile=settings.tls_ca)
    except ssl.SSLError:
        raise PuzzlegenError(f"{settings.tls_ca} is not a PEM certificate.") from None
