"""`unit.js` and `port.py`, on a page with no widgets: what the port lacks, crashes, and the heap."""

import importlib.util
from urllib.parse import urlsplit

import pytest

from banker_tools.phone import modules
from banker_tools.phone.finger import Finger
from host_sim.games import KITS

PROBE = """
import json
def run(request):
    scope = {}
    exec(json.loads(request), scope)
    return json.dumps(scope.get("answer"))
"""
BARE_PAGE = """
import { startUnit } from "./unit.js";
window.started = startUnit({ async load() {}, async save() {} });
window.play = async (count) => {
  const unit = await started;
  let frame = await unit.act({ do: "look" });
  for (let done = 0; done < count; done++) {
    frame = await unit.act({ do: "choose", id: frame.screen.choices[frame.screen.selected].id });
  }
  return frame;
};
"""
# Mostly the likeliest answer, but also others, and undoing. Each is made after a rehearsal, or none is.
WANDER = """async ([edition, rehearses]) => {
  const unit = await started, frames = [];
  performance.now = () => 0;
  for (const id of ["language:en", "new-game"]) await unit.act({ do: "choose", id });
  let frame = await unit.act({ do: "choose", id: "edition:" + edition });
  for (let done = 1; done < 400; done++) {
    const ids = frame.screen.choices.map(({ id }) => id), read = done % 13 > 0;
    if (rehearses) await unit.rehearse(frame.question, read);
    const id = frame.step ? done % 7 || ids.at(-1) : ids.find((id) => id == "done");
    const choice = { do: "choose", id: ids.includes(id) ? id : ids[frame.screen.selected] };
    const tool = frame.step && (done % 31 == 0 ? "undo" : frame.can.back && done % 5 == 0 && "back");
    frame = await unit.act({ ...(tool ? { do: tool } : choice), read });
    frames.push(frame);
  }
  return frames;
}"""
NEW_GAME = """
import touch
panel = touch._panel
while not panel.session:
    panel.choose(panel.screen.choice("done") or panel.screen.chosen())
"""


@pytest.fixture(scope="module")
def with_probe(tmp_path_factory):
    probe = tmp_path_factory.mktemp("probe") / "probe.py"
    probe.write_text(PROBE)
    return modules.sources() | {"probe.py": probe}


@pytest.fixture(scope="module")
def bare_files(site_files, with_probe):
    return site_files | {"main.js": BARE_PAGE.encode(), "firmware.bin": modules.packed(with_probe)}


@pytest.fixture
def bare(phone, serve, bare_files):
    page = phone.new_page()
    page.goto(serve(bare_files))
    return page


def python(page, code):
    return page.evaluate("async (code) => (await started).call('probe', 'run', code)", code)


def act(page, **action):
    return page.evaluate("async (action) => (await started).act(action)", action)


def test_the_store_understands_the_ports_error_numbers(bare):
    code = """
from banker.store import files, saving
from banker.store.errors import SaveFailed
def reason(number):
    def attempt():
        raise OSError(number)
    try:
        saving.save(attempt)
    except SaveFailed as failed:
        return failed.reason
answer = [files.size("absent"), list(files.read_lines("absent")), reason(51), reason(28)]
"""
    assert python(bare, code) == [0, [], "full", "flash"]


def test_it_has_random_bytes_and_ticks_that_ignore_the_time_of_day(bare):
    first, second = python(bare, "import os; answer = [list(os.urandom(16)), list(os.urandom(16))]")
    assert len(first) == 16 and first != second
    before = python(bare, "import time; answer = time.ticks_ms()")
    bare.evaluate("() => { const now = Date.now; Date.now = () => now() - 3_600_000; }")
    assert python(bare, f"import time; answer = time.ticks_diff(time.ticks_ms(), {before})") >= 0


def test_every_shipped_module_imports(bare):
    names = [name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in modules.sources()]
    assert python(bare, f"answer = len([__import__(name) for name in {names}])") == len(names)


def test_no_module_is_unloaded_behind_the_ports_back(bare):
    names = "import sys, touch; answer = list(sys.modules)"
    before = python(bare, names)
    python(bare, NEW_GAME + "panel.free_hidden_screens()")
    assert set(before) <= set(python(bare, names))


def test_the_heap_stops_growing(bare):
    python(bare, NEW_GAME)
    sizes = []
    for _ in range(4):
        assert bare.evaluate("play(500)")["screen"]
        sizes.append(bare.evaluate("Module.HEAPU8.length"))
    assert sizes[-1] == sizes[0] <= 40 << 20


@pytest.mark.parametrize("edition", [kit.edition for kit in KITS if kit.has_turns])
def test_a_rehearsal_changes_no_frame(new_phone, serve, bare_files, edition):
    runs, printed = [], []
    for rehearses in (False, True):
        page = Finger(new_phone().new_page(), seed=3).page
        page.on("console", lambda message: printed.append(message.text))
        page.goto(serve(bare_files))
        runs.append(page.evaluate(WANDER, [edition, rehearses]))
    came_true = [frame.pop("as_rehearsed", False) for frame in runs[1]]
    assert runs[0] == runs[1] and not printed
    assert 100 < sum(came_true) < 350


def test_a_rehearsal_for_a_passed_question_comes_to_nothing(bare):
    python(bare, NEW_GAME)
    frame = act(bare, do="look")
    rehearse = "async (question) => (await started).rehearse(question, true)"
    sight = bare.evaluate(rehearse, frame["question"])
    assert bare.evaluate(rehearse, frame["question"] - 1) is None
    after = act(bare, do="choose", id="roll")
    assert "as_rehearsed" not in after and after["screen"] == sight["screen"]


def test_a_crash_restarts_the_game_where_it_was(bare, complaints):
    python(bare, NEW_GAME)
    before = bare.evaluate("play(12)")
    python(bare, "import touch; touch._panel.choose = None")
    after = act(bare, do="choose", id=before["screen"]["choices"][0]["id"])
    assert (after["step"], after["table"]) == (before["step"], before["table"])
    assert "started again" in bare.locator("[data-banner=restarted]").inner_text()
    assert "TypeError" in python(bare, "answer = open('crashes.log').read()")
    assert "TypeError" in complaints.pop()
    assert bare.evaluate("play(4)")["step"] != before["step"]


def test_a_game_that_always_crashes_can_be_put_aside(phone, serve, bare_files, with_probe, tmp_path, complaints):
    faulty = tmp_path / "touch.py"
    faulty.write_text(with_probe["touch.py"].read_text(encoding="utf-8") + "\nassert not _panel.session\n", "utf-8")
    page = phone.new_page()
    page.goto(serve(bare_files | {"firmware.bin": modules.packed(with_probe | {"touch.py": faulty})}))
    python(page, NEW_GAME)
    page.evaluate("async () => { window.answer = (await started).act({ do: 'no such thing' }); }")
    page.locator("[data-offer=aside]").tap()
    assert not page.evaluate("answer")["step"]
    assert "game-1" in python(page, "import os; answer = os.listdir()")
    assert len(complaints) == 2
    complaints.clear()


def test_it_runs_from_source_where_there_is_no_compiler(phone, serve, bare_files, with_probe, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(importlib.util, "find_spec", lambda name: None)
        firmware = modules.packed(with_probe)
    assert b"class Panel:" in firmware
    page = phone.new_page()
    page.goto(serve(bare_files | {"firmware.bin": firmware}))
    python(page, NEW_GAME)
    assert page.evaluate("play(10)")["step"]


def test_a_browser_without_webassembly_is_told_so(phone, site):
    phone.add_init_script("delete globalThis.WebAssembly")
    page = phone.new_page()
    page.goto(site)
    assert "needs WebAssembly" in page.get_by_role("alertdialog").inner_text()


@pytest.mark.parametrize("lost", ["firmware.bin", "runtime/micropython.wasm"])
def test_a_download_that_fails_can_be_tried_again(new_phone, serve, site_files, complaints, lost):
    files = {name: content for name, content in site_files.items() if name != lost}
    page = new_phone(service_workers="block").new_page()
    page.goto(serve(files))
    assert "did not load" in page.get_by_role("alertdialog").inner_text()
    files[lost] = site_files[lost]
    complaints.clear()
    page.locator("[data-offer=reload]").tap()
    page.locator("[data-choice]").first.wait_for()


def test_it_keeps_a_game_over_plain_http(phone, site):
    """Loopback counts as secure, so the browser is given another name, and each request is answered from loopback."""
    loopback = urlsplit(site)

    def answer(route):
        path = urlsplit(route.request.url).path
        route.fulfill(response=route.fetch(url=f"http://{loopback.netloc}{path}"))

    phone.route("**/*", answer)
    page = phone.new_page()
    finger = Finger(page, f"http://banker.test{loopback.path}")
    assert page.evaluate("[isSecureContext, 'locks' in navigator, 'serviceWorker' in navigator]") == [False] * 3
    for _ in range(16):
        before = finger.choose("done") if "done" in finger.ids else finger.ok()
    page.reload()
    after = finger.settle()
    assert before["step"] and (after["step"], after["table"]) == (before["step"], before["table"])
