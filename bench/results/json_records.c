#include "results/json_records.h"

static json_t *value_to_json(field_type type, const void *value) {
    switch (type) {
    case FIELD_TEXT: {
        g_autofree char *valid = valid_text(value);
        return json_string(valid);
    }
    case FIELD_FIGURE:
        return json_real(*(const double *)value);
    case FIELD_SEED:
        return json_integer(*(const int64_t *)value);
    case FIELD_FLAG:
        return json_boolean(*(const bool *)value);
    case FIELD_MOVES:
        return json_string(gr_moves_name(*(const gr_moves *)value));
    default:
        return json_integer(*(const uint32_t *)value);
    }
}

json_t *record_to_json(const field *fields, const void *record) {
    json_t *object = json_object();
    for (const field *f = fields; f->name; f++)
        json_object_set_new(object, f->name,
                            value_to_json(f->type, (const char *)record + f->offset));
    return object;
}

static bool value_from_json(const json_t *json, field_type type, void *value,
                            results_storage *storage) {
    json_int_t integer = json_integer_value(json);
    switch (type) {
    case FIELD_TEXT:
        if (json_is_string(json))
            *(const char **)value = storage_text(storage, json_string_value(json));
        return json_is_string(json);
    case FIELD_FIGURE:
        *(double *)value = json_number_value(json);
        return json_is_number(json);
    case FIELD_SEED:
        *(uint64_t *)value = (uint64_t)integer;
        return json_is_integer(json);
    case FIELD_FLAG:
        *(bool *)value = json_is_true(json);
        return json_is_boolean(json);
    case FIELD_MOVES:
        return json_is_string(json) && moves_from_text(json_string_value(json), value);
    default:
        *(uint32_t *)value = (uint32_t)integer;
        return json_is_integer(json) && integer >= 0 && integer <= INT32_MAX;
    }
}

bool record_from_json(const json_t *object, const field *fields, void *record,
                      results_storage *storage, const char *path, fault *error) {
    for (const field *f = fields; f->name; f++) {
        const json_t *value = json_object_get(object, f->name);
        void *member = (char *)record + f->offset;
        if (f->type == FIELD_TEXT && !*(const char **)member)
            *(const char **)member = "";
        if ((value || !f->is_optional) && !value_from_json(value, f->type, member, storage))
            return fail(error, "%s: '%s' is missing or damaged", path, f->name);
    }
    return true;
}
