"""`puzzlegen web`."""

from typing import Annotated

from typer import Option

from puzzlegen.cli.console import notice


def command(
    port: Annotated[
        int, Option(metavar="N", min=0, max=65535, help="The port; 0 picks a free one.")
    ] = 8470,
    host: Annotated[
        str, Option(metavar="ADDRESS", help="Where to listen; 0.0.0.0 serves a whole school.")
    ] = "127.0.0.1",
    public_url: Annotated[
        str | None, Option(metavar="URL", help="The page's address, behind a proxy.")
    ] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Don't open a browser.")] = False,
) -> None:
    """Make the sheets in your browser: paste, look, print.

    Example: puzzlegen web
    """
    import threading
    import webbrowser

    from puzzlegen.web.serving import serve

    def ready(url: str) -> None:
        print(url, flush=True)
        notice("puzzlegen is at that address for as long as this runs. Ctrl-C stops it.")
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    serve(host, port, public_url, ready)
