// Takes the place of MicroPython's search for a frozen module, for two reasons.
//
// A file under .frozen/ on the file system stands in for the frozen module of that name, so that a change can be tried
// without a new image. When told that a module exists but is not frozen, MicroPython opens that very path.
//
// And the image keeps its modules in a list of its own.

#include "packed.h"
#include "py/builtin.h"
#include "py/frozenmod.h"

static const mp_frozen_module_t *module_at(const char *name, size_t length, const char *ending) {
    VSTR_FIXED(path, MICROPY_ALLOC_PATH_MAX + 16);
    vstr_printf(&path, "%.*s%s", (int)length, name, ending);
    qstr wanted = qstr_find_strn(path.buf, path.len);
    for (size_t index = 0; wanted && index < packed_module_count; index++) {
        // A module's first name is that of its source file.
        if (packed_modules[index].constants.qstr_table[0] == wanted) {
            return &packed_modules[index];
        }
    }
    return NULL;
}

static mp_import_stat_t find_frozen(const char *name, size_t length, int *type, void **data) {
    const mp_frozen_module_t *module = module_at(name, length, "");
    if (!module) {
        return module_at(name, length, "/__init__.py") ? MP_IMPORT_STAT_DIR : MP_IMPORT_STAT_NO_EXIST;
    }
    if (type) {
        *type = MP_FROZEN_MPY;
        *data = (void *)module;
    }
    return MP_IMPORT_STAT_FILE;
}

static mp_import_stat_t stat_trial(const char *name, size_t length, const char *ending) {
    VSTR_FIXED(path, MICROPY_ALLOC_PATH_MAX + 16);
    vstr_printf(&path, ".frozen/%.*s%s", (int)length, name, ending);
    return mp_import_stat(vstr_null_terminated_str(&path));
}

mp_import_stat_t __wrap_mp_find_frozen_module(const char *name, int *type, void **data) {
    // The package is looked for once in a boot, so a unit with nothing on trial asks the file system only then.
    static bool on_trial;
    size_t length = strlen(name);
    if (type) {
        *type = MP_FROZEN_NONE;
    }
    if (strcmp(name, "banker") == 0) {
        on_trial = stat_trial(name, length, "") == MP_IMPORT_STAT_DIR;
    } else if (on_trial && strncmp(name, "banker/", 7) == 0) {
        mp_import_stat_t found = stat_trial(name, length, "");
        // MicroPython asks for NAME.mpy only if there is no NAME.py.
        if (found || (strcmp(name + length - 3, ".py") == 0 && stat_trial(name, length - 3, ".mpy"))) {
            return found;
        }
    }
    return find_frozen(name, length, type, data);
}
