"""The built site, served on loopback under a sub-path, and phones that open it in Chromium."""

from contextlib import ExitStack

import pytest

from banker_tools import browser as browsers
from banker_tools.phone import building, serving
from banker_tools.phone.finger import Finger

UNDER = "/some/where/"
PHONE = {"viewport": {"width": 360, "height": 740}, "device_scale_factor": 2, "is_mobile": True, "has_touch": True}


@pytest.fixture(scope="session")
def site_folder(npm, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    building.build(folder)
    return folder


@pytest.fixture(scope="session")
def site_files(site_folder):
    """The bytes of each file, by its path in the site. Copy it before changing it."""
    paths = (path for path in site_folder.rglob("*") if path.is_file())
    return {path.relative_to(site_folder).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture(scope="session")
def site(site_files):
    """The site's address."""
    with serving.serving(site_files, "127.0.0.1", 0, UNDER) as port:
        yield serving.address_of("127.0.0.1", port, UNDER)


@pytest.fixture
def serve():
    """`serve(files)` gives the address of another site. A change to `files` shows at once, as an update would."""
    with ExitStack() as servers:
        yield lambda files: serving.address_of(
            "127.0.0.1", servers.enter_context(serving.serving(files, "127.0.0.1", 0, UNDER)), UNDER
        )


@pytest.fixture(scope="module")
def browser(chromium):
    """One to a module, since a thread can run only one Playwright at a time, and other modules start their own."""
    pytest.importorskip("playwright")
    with browsers.headless(chromium) as opened:
        yield opened


@pytest.fixture
def complaints():
    """Console errors, exceptions and foreign requests. A test that expects one takes it out."""
    found = []
    yield found
    assert not found


@pytest.fixture
def new_phone(browser, complaints):
    """`new_phone(**options)` gives a browser context with storage of its own. The options are Playwright's."""
    contexts = []

    def note_request(request):
        if not request.url.startswith(("data:", "blob:")) and UNDER not in request.url:
            complaints.append(f"a request outside the site: {request.url}")

    def make(**options):
        context = browser.new_context(**PHONE | options)
        context.set_default_timeout(20_000)
        context.on("console", lambda message: message.type == "error" and complaints.append(message.text))
        context.on("weberror", lambda error: complaints.append(str(error.error)))
        context.on("request", note_request)
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def phone(new_phone):
    return new_phone()


@pytest.fixture
def page(phone, site):
    """The site, opened on a new phone, with English chosen."""
    return Finger(phone.new_page(), site).page


@pytest.fixture(scope="session")
def axe_source(npm):
    """The script of axe-core, for `page.evaluate`."""
    from banker_tools.phone import packages

    return (packages.installed(for_development=True) / "axe-core" / "axe.min.js").read_text(encoding="utf-8")
