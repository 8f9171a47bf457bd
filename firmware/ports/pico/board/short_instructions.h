// Goes inside the interpreter's loop. `banker image` writes short_runs.h from its list of short instructions.

#define PUSH_LOCAL(value) if ((*++sp = (value)) == MP_OBJ_NULL) { goto local_name_error; }
#include "short_runs.h"

import_and_store: {
    DECODE_QSTR;
    mp_store_name(qst, mp_import_from(TOP(), qst));
    DISPATCH();
}

define: {
    DECODE_PTR;
    obj_shared = mp_make_function_from_proto_fun(ptr, code_state->fun_bc->context, NULL);
    mp_store_name(mp_obj_fun_get_name(obj_shared), obj_shared);
    DISPATCH();
}

// The function lies in the flash, and finds its module through a copy that the collector does not see. That is safe
// only because the module stays in sys.modules.
define_lasting: {
    DECODE_UINT;
    const packed_function_t *function = &packed_functions[unum];
    *function->context = *code_state->fun_bc->context;
    mp_store_name(mp_obj_fun_get_name(MP_OBJ_FROM_PTR(function)), MP_OBJ_FROM_PTR(function));
    DISPATCH();
}
