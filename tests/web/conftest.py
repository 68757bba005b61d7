import pytest

from benchmarks.web_server import web_server


@pytest.fixture(scope="package")
def server():
    with web_server() as server:
        yield server


@pytest.fixture
def visit(new_page, request):
    """Opens the page in a browser of its own, or in another tab `beside` a page."""
    complaints = []

    def visit(url=None, width=1300, beside=None, **settings):
        settings = {"locale": "en-GB", "viewport": {"width": width, "height": 850}, **settings}
        page = beside.context.new_page() if beside else new_page(**settings)
        page.set_default_timeout(60_000)
        page.on("console", lambda message: complaints.append(message.text))
        if not url:
            page.route("**/pictures/*", lambda route: route.abort())  # they only take time
        page.goto(url or request.getfixturevalue("server").url)
        page.wait_for_selector("main:not([inert])")
        return page

    yield visit
    assert not [each for each in complaints if "Content Security Policy" in each]
