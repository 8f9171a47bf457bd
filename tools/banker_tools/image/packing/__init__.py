"""Packs compiled modules into C, in place of MicroPython's freezer, whose output would not fit the flash."""

import ast
import re
from bisect import bisect_left
from collections.abc import Collection, Iterator, Mapping

from banker_tools.errors import CannotRun
from banker_tools.image.packing import name_tables, texts
from banker_tools.image.packing.assembling import Numbering, assemble
from banker_tools.image.packing.c_source import Source, hash_of
from banker_tools.image.packing.reading import Constant, Function, Module, read_module
from banker_tools.image.packing.shortening import shorten
from banker_tools.languages.po_files import MOST_BYTES

Languages = Mapping[tuple[str, str], Mapping[str, str]]  # by code and name, then by the English

_BUILT_IN = re.compile(r'^QDEF([01])\(\w+, \d+, \d+, (".*")\)$', re.MULTILINE)


def built_in_names(header: str) -> list[str]:
    """The interpreter's own names by number, from its `qstrdefs.generated.h`."""
    rows = sorted(_BUILT_IN.findall(header), key=lambda row: row[0])
    return [ast.literal_eval(f"b{literal}").decode() for _, literal in rows]


def packed(compiled: Mapping[str, bytes], built_in: list[str], lasting: Collection[str], languages: Languages) -> str:
    """`compiled` goes by path. The modules at the `lasting` paths are never unloaded."""
    modules = [read_module(compiled[path], built_in) for path in sorted(compiled)]
    in_flash: list[Function] = []
    for module in modules:
        for function in module.body.walk():
            shorten(function, in_flash if module.names[0] in lasting else None)
    sentences = {sentence for translations in languages.values() for sentence in translations}
    names = sentences.union(*map(_names_in, modules)) - set(built_in)
    own = sorted((name.encode() for name in names), key=lambda name: (hash_of(name), len(name), name))
    numbers = {name: number for number, name in enumerate(built_in + [name.decode() for name in own])}
    source = Source(numbers)
    _add_names(source, own, len(built_in))
    _Modules(source, numbers, in_flash).add(modules)
    _add_languages(source, languages, {sentence: numbers[sentence] for sentence in sentences})
    return source.text()


def _names_in(module: Module) -> Iterator[str]:
    # An import would otherwise copy these into the heap.
    stem = module.names[0].removesuffix(".py").removesuffix("/__init__")
    yield from (module.names[0], stem.replace("/", "."), stem.rpartition("/")[-1])
    yield from module.names if module.body.has_machine_code() else ()
    yield from (name for function in module.body.walk() for name in function.names)
    yield from (each.operand for each in module.instructions() if isinstance(each.operand, str))
    waiting = [constant.value for constant in module.constants]
    for value in waiting:
        if isinstance(value, tuple):
            waiting += value
        elif texts.can_be_packed(value):
            yield value


def _add_names(source: Source, names: list[bytes], first: int) -> None:
    hashes = [hash_of(name) for name in names]
    tables = f"(void*){source.array('byte', hashes)},(void*){source.array('byte', map(len, names))}"
    source.add(f"const packed_shelf_t packed_names = {{{source.shelf(names, texts.LONGEST_LEFT_PLAIN)}}};")
    source.add(f"const uint16_t packed_by_hash[] = {{{','.join(str(bisect_left(hashes, at)) for at in range(257))}}};")
    source.add(
        f"const qstr_pool_t mp_qstr_frozen_const_pool = {{&mp_qstr_const_pool,{first},0,10,{len(names)},{tables}}};"
    )


def _add_languages(source: Source, languages: Languages, numbers: Mapping[str, int]) -> None:
    sentences = sorted(numbers, key=numbers.__getitem__)
    translations = [each[sentence].encode() for each in languages.values() for sentence in sentences]
    if len(longest := max(translations, key=len, default=b"")) > MOST_BYTES:
        raise CannotRun(f"this translation is longer than {MOST_BYTES} bytes: {longest.decode()!r}")
    source.add(f"const mp_rom_obj_t packed_languages = {source.constant(tuple(languages))};")
    source.add(f"const qstr_short_t packed_sentences[] = {{{','.join(map(str, sorted(numbers.values())))}}};")
    source.add(f"const size_t packed_sentence_count = {len(sentences)};")
    source.add(f"const packed_shelf_t packed_translations = {{{source.shelf(translations, -1)}}};")


class _Modules:
    def __init__(self, source: Source, numbers: Mapping[str, int], in_flash: list[Function]) -> None:
        self._source = source
        self._numbers = numbers
        self._in_flash = dict.fromkeys(in_flash, "")
        self._context_count = 0

    def add(self, modules: list[Module]) -> None:
        rows = []
        for table, group in name_tables.tables(modules):
            label = self._source.array("qstr_short_t", map(self._numbers.__getitem__, table))
            rows += [self._module(module, table[place:], f"{label}+{place}") for place, module in enumerate(group)]
        self._source.add(f"const mp_frozen_module_t packed_modules[] = {{{','.join(rows)}}};")
        self._source.add(f"const size_t packed_module_count = {len(rows)};")
        self._source.add(f"mp_module_context_t packed_contexts[{self._context_count}];")
        self._source.add(f"const packed_function_t packed_functions[] = {{{','.join(self._in_flash.values())}}};")

    def _module(self, module: Module, table: list[str], table_label: str) -> str:
        used = [each.operand for each in module.instructions() if isinstance(each.operand, Constant)]
        constants = module.constants if module.body.has_machine_code() else list(dict.fromkeys(used))
        places = {each: place for items in (table, constants) for place, each in enumerate(items)}

        def number_of(operand: str | Constant) -> int:
            return places[operand] if operand in places else name_tables.OWN_NUMBERS_FROM + self._numbers[str(operand)]

        body = self._function(module.body, number_of)
        self._context_count += any(function in self._in_flash for function in module.body.walk())
        objects = self._source.array("mp_rom_obj_t", (self._source.constant(each.value) for each in constants))
        return f"{{{{(void*)({table_label}),(void*){objects}}},{body}}}"

    def _function(self, function: Function, number_of: Numbering) -> str:
        """Its address, in a form that `mp_make_function_from_proto_fun` takes."""
        source = self._source
        if function.machine_code:
            code = source.array("byte", function.machine_code, 4)
            return "&" + source.define("mp_raw_code_truncated_t", f".kind=MP_CODE_NATIVE_VIPER,.fun_data={code}")
        made = assemble(function, number_of)
        code = source.array("byte", made.code, 1)
        for inner in made.starts.keys() & self._in_flash.keys():
            kind = "gen_wrap" if inner.is_generator else "fun_bc"
            context = f"packed_contexts+{self._context_count}"
            self._in_flash[inner] = f"{{&mp_type_{kind},{context},NULL,{code}+{made.starts[inner]}}}"
        if not function.has_machine_code():
            return code
        children = source.array("void *const", (self._function(child, number_of) for child in function.children))
        fields = f".kind=MP_CODE_BYTECODE,.is_generator={int(function.is_generator)},.fun_data={code}"
        return "&" + source.define("mp_raw_code_truncated_t", f"{fields},.children=(void*){children}")
