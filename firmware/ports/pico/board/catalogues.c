// The module `catalogues`: it unpacks a translation from the flash each time that it is wanted.

#include "packed.h"
#include "py/objstr.h"
#include "py/runtime.h"

static mp_obj_t find(mp_obj_t language, mp_obj_t sentence) {
    // A sentence of the source is always among the names, and so has a number.
    size_t length = 0;
    const char *letters = mp_obj_is_qstr(sentence) ? NULL : mp_obj_str_get_data(sentence, &length);
    qstr number = letters ? qstr_find_strn(letters, length) : MP_OBJ_QSTR_VALUE(sentence);
    for (size_t low = 0, high = packed_sentence_count; low < high;) {
        size_t middle = (low + high) / 2;
        if (packed_sentences[middle] == number) {
            char text[PACKED_LONGEST_TRANSLATION];
            char *end = packed_unpack(&packed_translations, MP_OBJ_SMALL_INT_VALUE(language) * packed_sentence_count + middle, text);
            return mp_obj_new_str_copy(&mp_type_str, (const byte *)text, end - text);
        }
        if (packed_sentences[middle] < number) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return mp_const_none;
}
static MP_DEFINE_CONST_FUN_OBJ_2(find_obj, find);

static mp_obj_t names(void) {
    return (mp_obj_t)packed_languages;
}
static MP_DEFINE_CONST_FUN_OBJ_0(names_obj, names);

static mp_obj_t finder(mp_obj_t code) {
    const mp_obj_tuple_t *languages = (const mp_obj_tuple_t *)packed_languages;
    for (size_t index = 0; index < languages->len; index++) {
        if (mp_obj_equal(((const mp_obj_tuple_t *)languages->items[index])->items[0], code)) {
            return mp_obj_new_bound_meth(MP_OBJ_FROM_PTR(&find_obj), MP_OBJ_NEW_SMALL_INT(index));
        }
    }
    return mp_const_none;
}
static MP_DEFINE_CONST_FUN_OBJ_1(finder_obj, finder);

static const mp_rom_map_elem_t globals_table[] = {
    { MP_ROM_QSTR(MP_QSTR___name__), MP_ROM_QSTR(MP_QSTR_catalogues) },
    { MP_ROM_QSTR(MP_QSTR_finder), MP_ROM_PTR(&finder_obj) },
    { MP_ROM_QSTR(MP_QSTR_names), MP_ROM_PTR(&names_obj) },
};
static MP_DEFINE_CONST_DICT(globals, globals_table);
const mp_obj_module_t catalogues_module = { .base = { &mp_type_module }, .globals = (mp_obj_dict_t *)&globals };
MP_REGISTER_MODULE(MP_QSTR_catalogues, catalogues_module);
