/* The WebAssembly side of the playground; page/engine.ts is the other side.
 * Each export answers by calling the reply functions, which fill in one JavaScript object. */
#pragma once

#include "formats/grid_map.h"

#define IMPORT(name) __attribute__((import_module("page"), import_name(#name))) name
#define EXPORT(name) __attribute__((export_name(#name))) name

void IMPORT(reply_number)(const char *key, double value);
void IMPORT(reply_text)(const char *key, const char *text);
void IMPORT(reply_bytes)(const char *key, const void *bytes, size_t size);
double IMPORT(now_ms)(void);

static inline void reply_error(const char *message) {
    reply_text("error", message);
}

/* What set_scene was last given. The other exports work on it. */
extern grid_map scene;
extern gr_grid grid;
