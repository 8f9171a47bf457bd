// What `banker image` packs the firmware into, in place of MicroPython's frozen modules. See docs/builds.md.
#pragma once

#include <alloca.h>
#include <string.h>

#include "py/bc.h"
#include "py/objfun.h"

// Texts that are each unpacked alone.
typedef struct {
    const byte *pairs;  // three bytes for each symbol
    const byte *codes;
    const byte *sizes;  // of each text's code
    const uint32_t *starts;  // of every 16th
} packed_shelf_t;

// An mp_obj_fun_bc_t with no default arguments.
typedef struct {
    const mp_obj_type_t *type;
    mp_module_context_t *context;
    const void *children;
    const byte *bytecode;
} packed_function_t;

#define PACKED_IN_ONE_BYTE 240
#define PACKED_NO_SECOND 0xfff
#define PACKED_LONGEST_LEFT_PLAIN 3
#define PACKED_TEXTS_PER_START 16
#define PACKED_LONGEST_TRANSLATION 400

extern const qstr_pool_t mp_qstr_const_pool, mp_qstr_frozen_const_pool;
extern const packed_shelf_t packed_names;  // every name and short text, in the order of their hashes
extern const uint16_t packed_by_hash[257];  // where each hash starts
extern const mp_frozen_module_t packed_modules[];
extern const size_t packed_module_count;
extern const packed_function_t packed_functions[];
extern mp_module_context_t packed_contexts[];
extern const mp_rom_obj_t packed_languages;  // a tuple of each one's code and name
extern const qstr_short_t packed_sentences[];  // the numbers of the names that are translated, from the lowest
extern const size_t packed_sentence_count;
extern const packed_shelf_t packed_translations;  // of all those, language by language

// An operand from 4096 up is a name's own number, and not its place in the module's table.
#define PACKED_NAME(table, operand) ((operand) >> 12 ? (operand) - 4096 : (table)[operand])

// Returns where the text ends.
char *packed_unpack(const packed_shelf_t *shelf, size_t index, char *out);

qstr packed_find(const char *text, size_t length, size_t hash);

// The text stays there until a kilobyte of others has been unpacked.
const char *packed_text(size_t index);

extern char packed_ring[2048];
#define PACKED_IS_PASSING(text) ((size_t)((const char *)(text) - packed_ring) < sizeof(packed_ring))

// For whatever needs a text for longer: to the end of the C function, or for good.
#define PACKED_KEEP(text, length) if (PACKED_IS_PASSING(text)) { text = memcpy(alloca(length + 1), text, length + 1); }
#define PACKED_KEEP_IN_HEAP(text, length) \
    if (PACKED_IS_PASSING(text)) { text = memcpy(m_new(byte, length + 1), text, length + 1); }
