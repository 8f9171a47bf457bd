"""Puts the static site together: the page, MicroPython and the firmware."""

import base64
import hashlib
import json
import posixpath
import re
from collections.abc import Mapping
from pathlib import Path

from banker_tools.phone import minifying, modules, packages, spellings, translations, writing

_RUNTIME = "@micropython/micropython-webassembly-pyscript"
_FETCHED_AT_START = ("runtime/micropython.wasm", "firmware.bin")
_WORKER = "worker.js"
_WORKERS_LIST = re.compile(rb"^const SITE = .*$", re.MULTILINE)
_STATIC_IMPORT = re.compile(r"""^(?:import|export)\s(?:[^;"'()]*?\sfrom\s)?["'](\.[^"']+)["']""", re.MULTILINE)


def build(folder: Path) -> None:
    writing.check(folder)  # before the slow part
    writing.write(folder, site())


def site() -> dict[str, bytes]:
    """Every file, by its path in the site. The same source gives the same bytes."""
    source, runtime = packages.phone_folder(), packages.installed() / _RUNTIME
    paths = {path.relative_to(source / "site").as_posix(): path for path in (source / "site").rglob("*")}
    files = {name: path.read_bytes() for name, path in paths.items() if _is_shipped(path)}
    files |= {
        # Some hosts do not know that .mjs is a script.
        "runtime/micropython.js": (runtime / "micropython.mjs").read_bytes(),
        "runtime/micropython.wasm": (runtime / "micropython.wasm").read_bytes(),
        "firmware.bin": modules.packed(modules.sources()),
    }
    files |= spellings.files() | translations.files()
    files["index.html"] = files["index.html"].replace(b"</head>", _preloads(files).encode() + b"</head>", 1)
    # `stamped` finds the worker's list by its line.
    code = {name: text for name, text in files.items() if name.endswith((".js", ".css")) and name != _WORKER}
    return stamped(files | minifying.minified(code))


def stamped(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Adds `files.json`: the list of files, and a version that changes whenever one of them does."""
    site = {name: content for name, content in sorted(files.items()) if name != writing.LIST}
    if _WORKER in site:
        site[_WORKER] = _WORKERS_LIST.sub(b"const SITE = {};", site[_WORKER])
    digests = {name: _integrity(content) for name, content in site.items()}
    version = hashlib.sha256(json.dumps(digests).encode()).hexdigest()[:16]
    if digests.pop(_WORKER, None):
        # A browser looks for an update by comparing the worker's own bytes.
        line = f"const SITE = {json.dumps({'version': version, 'files': digests})};".encode()
        site[_WORKER] = _WORKERS_LIST.sub(lambda _: line, site[_WORKER])
    site[writing.LIST] = writing.listing(site, version)
    return site


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _is_shipped(path: Path) -> bool:
    return path.is_file() and not path.name.startswith(".") and not path.name.endswith((".d.ts", "~"))


def _preloads(files: Mapping[str, bytes]) -> str:
    """Without these the browser learns of each module only once it has the one before."""
    scripts = ["main.js"]
    for script in scripts:
        for relative in _STATIC_IMPORT.findall(files[script].decode()):
            name = posixpath.normpath(posixpath.join(posixpath.dirname(script), relative))
            if name in files and name not in scripts:
                scripts.append(name)
    links = [f'<link rel="preload" href="{name}" as="fetch" crossorigin />' for name in _FETCHED_AT_START]
    links += [f'<link rel="modulepreload" href="{name}" />' for name in scripts[1:]]
    return "".join(f"  {link}\n  " for link in links)
