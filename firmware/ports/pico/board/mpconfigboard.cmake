# Pico Banker as a board of MicroPython's rp2 port. MicroPython's own files are never edited: what the port gives a board
# no say in is changed at the end, in trim_port().

if(PICO_BOARD STREQUAL "pico2")
    set(PICO_PLATFORM "rp2350")
else()
    set(PICO_PLATFORM "rp2040")
endif()

set(MICROPY_FROZEN_MANIFEST ${MICROPY_BOARD_DIR}/manifest.py)
set(MICROPY_SOURCE_BOARD catalogues.c finding_modules.c left_out.c packed_texts.c small_classes.c stack.c)
list(TRANSFORM MICROPY_SOURCE_BOARD PREPEND ${MICROPY_BOARD_DIR}/)
list(APPEND MICROPY_DEF_BOARD MP_CONFIGFILE=<trimmed_port.h>)
# The SDK's printf serves only its panic messages.
list(APPEND MICROPY_DEF_BOARD PICO_PRINTF_SUPPORT_FLOAT=0 PICO_PRINTF_SUPPORT_LONG_LONG=0)
# The interpreter divides in most look-ups of a name, and runs from RAM.
list(APPEND MICROPY_DEF_BOARD PICO_DIVIDER_IN_RAM=1)

# Nothing comes from micropython-lib, but the port looks for its README.
set(MICROPY_LIB_DIR ${CMAKE_BINARY_DIR}/no-library)
file(WRITE ${MICROPY_LIB_DIR}/README.md "")

# Has the build compile a copy of py/NAME.c, or of NAME.c in the folder that follows, with one more change.
function(change name old new)
    set(original ${MICROPY_DIR}/py/${name}.c)
    if(ARGN)
        set(original ${MICROPY_DIR}/${ARGN}/${name}.c)
    endif()
    set(copy ${CMAKE_BINARY_DIR}/changing/${name}.c)
    if(NOT EXISTS ${copy})
        file(READ ${original} text)
        file(WRITE ${copy} "#include \"packed.h\"\n${text}")
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${original})
        set_source_files_properties(${original} PROPERTIES HEADER_FILE_ONLY ON)
    endif()
    file(READ ${copy} text)
    string(FIND "${text}" "${old}" place)
    if(place EQUAL -1)
        message(FATAL_ERROR "${original} lacks a line that the image must change: ${old}")
    endif()
    string(REPLACE "${old}" "${new}" text "${text}")
    file(WRITE ${copy} "${text}")
endfunction()

function(add_after name old new)
    change(${name} "${old}" "${old} ${new}")
endfunction()

# Teaches the interpreter to run what `banker image` packs.
function(run_packed_code)
    set(table "context->constants.qstr_table")
    change(bc "self->${table}[arg_qstr]" "PACKED_NAME(self->${table}, arg_qstr)")
    change(objfun "fun->${table}[name]" "PACKED_NAME(fun->${table}, name)")
    change(vm "code_state->fun_bc->${table}[block_name]" "PACKED_NAME(code_state->fun_bc->${table}, block_name)")
    change(vm "qst = qstr_table[unum]" "qst = PACKED_NAME(qstr_table, unum)")
    change(vm "(void *)(uintptr_t)code_state->fun_bc->child_table[unum]"
        "code_state->fun_bc->child_table ? (void *)code_state->fun_bc->child_table[unum] : (void *)(code_state->fun_bc->bytecode + unum)")
    file(READ ${MICROPY_DIR}/py/vmentrytable.h entries)
    change(vm "#include \"py/vmentrytable.h\"" "${entries}")
    add_after(vm "[0 ... 255] = &&entry_default," "\n#include \"short_entries.h\"\n")
    change(vm "ENTRY(MP_BC_LOAD_CONST_FALSE):" "#include \"short_instructions.h\"\nENTRY(MP_BC_LOAD_CONST_FALSE):")

    change(qstr "pool->qstrs[q];" "(pool == &CONST_POOL ? packed_text(q) : pool->qstrs[q]);")
    change(qstr "size_t low = 0;"
        "if (pool == &CONST_POOL) { qstr q = packed_find(str, str_len, str_hash); if (q) { return q; } continue; } size_t low = 0;")
    # These hold on to a text's letters while any number of others may be unpacked.
    add_after(builtinimport "mp_obj_str_get_data(module_name_obj, &module_name_len);" "PACKED_KEEP(module_name, module_name_len)")
    add_after(objstr "GET_STR_DATA_LEN(self_in, sep_str, sep_len);" "PACKED_KEEP(sep_str, sep_len)")
    add_after(objstr "GET_STR_DATA_LEN(pattern, str, len);" "PACKED_KEEP(str, len)")
    change(objstr "vstr_t vstr = mp_obj_str_format_helper((const char *)str,"
        "PACKED_KEEP(str, len) vstr_t vstr = mp_obj_str_format_helper((const char *)str,")
    change(objstr "mp_obj_t *prefixes =" "PACKED_KEEP(str, str_len) mp_obj_t *prefixes =")
    change(objstr "o->data = str_data;" "PACKED_KEEP_IN_HEAP(str_data, str_len) o->data = str_data;")
    change(objstr "bufinfo->buf = (void *)str_data;" "PACKED_KEEP_IN_HEAP(str_data, str_len) bufinfo->buf = (void *)str_data;")

    set(packed ${MICROPY_BOARD_DIR}/../packed.c)
    set_source_files_properties(${CMAKE_BINARY_DIR}/frozen_content.c PROPERTIES HEADER_FILE_ONLY ON)
    # Debug information for it would only slow each rebuild.
    set_source_files_properties(${packed} PROPERTIES GENERATED ON COMPILE_OPTIONS -g0)
    target_sources(firmware PRIVATE ${packed})
endfunction()

function(trim_port)
    # left_out.c stands in for these. Debian's MicroPython comes without mbedtls.
    get_target_property(sources firmware SOURCES)
    list(FILTER sources EXCLUDE REGEX "mbedtls_port|oofatfs|fatfs_port|emitnthumb|modrp2|rp2_pio|rp2_dma")
    set_property(TARGET firmware PROPERTY SOURCES ${sources})
    set_property(TARGET micropy_lib_mbedtls PROPERTY INTERFACE_SOURCES "")

    target_link_options(firmware PRIVATE -Wl,--wrap=mp_find_frozen_module)

    file(REMOVE_RECURSE ${CMAKE_BINARY_DIR}/changing)
    run_packed_code()
    # The cache gives a guess, which is checked. The RP2040 has no instruction that divides.
    change(map "MAP_CACHE_ENTRY(index) % (map)->alloc"
        "MAP_CACHE_ENTRY(index) < (map)->alloc ? MAP_CACHE_ENTRY(index) : 0")
    # The search for free blocks passes four used ones at once.
    change(gc "if (ATB_0_IS_FREE(a))" "if (((a | a >> 1) & 0x55) == 0x55) { n_free = 0; continue; } if (ATB_0_IS_FREE(a))")
    # Smaller classes save 7 KB of heap in all.
    change(modbuiltins "mp_obj_t new_class = mp_call_function_n_kw(meta, 3, 0, meta_args);"
        "mp_obj_t small_class(mp_obj_t, mp_obj_t *); mp_obj_t new_class = small_class(meta, meta_args);")
    # To tidy a folder, littlefs reads its tags thousands of times. It now looks in its cache first, and reads ahead.
    set(indent "                        ")
    change(lfs2 "lfs2_bd_read(lfs2,\n${indent}NULL, &lfs2->rcache, sizeof(tag),\n${indent}dir->pair[0], off, &tag, sizeof(tag));"
        "0; const lfs2_cache_t *cache = &lfs2->rcache;
        if (cache->block == dir->pair[0] && off >= cache->off && off + sizeof(tag) <= cache->off + cache->size) {
            const uint8_t *bytes = cache->buffer + (off - cache->off);
            tag = bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (lfs2_tag_t)bytes[3] << 24;
        } else {
            err = lfs2_bd_read(lfs2, NULL, &lfs2->rcache, lfs2->cfg->cache_size, dir->pair[0], off, &tag, sizeof(tag));
        }" lib/littlefs)
    set_source_files_properties(${CMAKE_BINARY_DIR}/changed_lfs2.c PROPERTIES INCLUDE_DIRECTORIES ${MICROPY_DIR}/lib/littlefs)
    file(GLOB copies RELATIVE ${CMAKE_BINARY_DIR}/changing ${CMAKE_BINARY_DIR}/changing/*.c)
    foreach(name ${copies})
        configure_file(${CMAKE_BINARY_DIR}/changing/${name} ${CMAKE_BINARY_DIR}/changed_${name} COPYONLY)
        target_sources(firmware PRIVATE ${CMAKE_BINARY_DIR}/changed_${name})
    endforeach()

    # The port builds most files for size. A turn spends most of its time in these.
    foreach(name bc gc map obj objfun objtype qstr runtime vm)
        set_source_files_properties(${MICROPY_DIR}/py/${name}.c ${CMAKE_BINARY_DIR}/changed_${name}.c PROPERTIES COMPILE_OPTIONS -O2)
    endforeach()
    set_source_files_properties(${MICROPY_BOARD_DIR}/packed_texts.c PROPERTIES COMPILE_OPTIONS -O2)
    set_source_files_properties(${MICROPY_DIR}/py/mpz.c PROPERTIES COMPILE_OPTIONS -Os)
endfunction()

cmake_language(DEFER CALL trim_port)
