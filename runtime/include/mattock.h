/* libmattock makes a project's levels while a game runs. It reads a kit, which `mattock export --kit` writes.
 *
 *     char* error = NULL;
 *     mattock_kit* kit = mattock_open(bytes, size, &error);
 *     mattock_level* level = mattock_generate(kit, "{\"preset\": \"snap\", \"seed\": \"7\"}", &error);
 *     ...
 *     mattock_release(level);
 *     mattock_close(kit);
 *
 * Text      is UTF-8, and ends in a zero byte.
 * Cells     count from 0, 0 at the top left, with y going down. Outside the level is void.
 * Memory    A `char*` is yours, to give to mattock_free. A pointer to const belongs to the kit or level that
 *           gave it, and lasts as long as that does.
 * Threads   Any number can share a kit. A level is for one thread at a time.
 * Failure   Nothing throws, exits or prints. A function that has an `error` returns NULL and, unless `error`
 *           is NULL, stores a sentence there; on success it stores NULL. The others answer a NULL handle, an
 *           index out of range or a lack of memory with 0 or NULL, or with -1 for a sprite.
 */
#ifndef MATTOCK_H
#define MATTOCK_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct mattock_kit mattock_kit;
typedef struct mattock_level mattock_level;
typedef struct mattock_value mattock_value;

typedef struct mattock_point {
    int x, y;
} mattock_point;

typedef struct mattock_rect {
    int x, y, width, height;
} mattock_rect;

/* ---- Kits ---- */

/* Such as "1.0.0". */
const char* mattock_version(void);

/* Checks and copies the bytes of a kit. */
mattock_kit* mattock_open(const void* bytes, size_t size, char** error);
/* Its levels stay usable. */
void mattock_close(mattock_kit* kit);
void mattock_free(void* text);

/* A file of the kit, or NULL. "kit.json" lists the presets, campaigns and themes, and gives the paths of each
 * theme's sheet and theme.json. `size` may be NULL, here and wherever else it is a pointer. */
const void* mattock_kit_file(const mattock_kit* kit, const char* path, size_t* size);

/* ---- Levels ----
 *
 * A request is a JSON object, with one of:
 *
 *     {"preset": "snap", "seed": "7"}         and, if you like, "depth": 3 and "set": {"locks": 2}
 *     {"generator": "caves", "seed": "7"}     the same, from a generator's defaults
 *     {"campaign": "descent", "depth": 3}     and, if you like, "seed" and "difficulty": "hard"
 *     {"campaign": "NAME", "land": 1}         or "village": true
 *
 * A preset's layout follows from the seed, whatever the depth. So give each level of a run its own: "7-1",
 * "7-2".
 */

/* Answers {"level": ..., "art": ...}, as those files are in a pack, or {"error": "..."}. With "light": true
 * in the request, the art names a picture of the light. A picture that the art names is either a file of the
 * kit, or is in the answer's "files", as base64 by its path. NULL only if memory has run out. */
char* mattock_generate_json(const mattock_kit* kit, const char* request);

/* The same level, for the functions below. */
mattock_level* mattock_generate(const mattock_kit* kit, const char* request, char** error);
void mattock_release(mattock_level* level);

/* The level file and the art file. They show it as it was made, whatever has been opened since. */
const char* mattock_level_json(mattock_level* level);
const char* mattock_art_json(mattock_level* level);

int mattock_width(mattock_level* level);
int mattock_height(mattock_level* level);
int mattock_depth(mattock_level* level);
/* These return 1 and fill in `cell` if the level has one. */
int mattock_start(mattock_level* level, mattock_point* cell);
int mattock_exit(mattock_level* level, mattock_point* cell);

/* ---- Cells ---- */

enum {
    MATTOCK_BLOCKED = 1,  /* Nobody can step there now: a wall, the void, a solid entity or a shut door. */
    MATTOCK_OPAQUE = 2,   /* It stops sight and light now. */
    MATTOCK_WALKABLE = 4, /* Its tile is, as that of any door is. */
    MATTOCK_VOID = 8,
    MATTOCK_DOOR = 16,   /* Shut or open, but not secret. */
    MATTOCK_SECRET = 32, /* A door that looks like wall until it is revealed. */
    MATTOCK_LOCKED = 64  /* A door with a lock or a gate. Your game decides when it opens. */
};

/* The sum of those that hold for a cell. */
int mattock_cell(mattock_level* level, int x, int y);
/* The name of its tile, such as "floor". */
const char* mattock_tile(mattock_level* level, int x, int y);

/* Opens or shuts the door at a cell, all across it, and so changes its flags, its sprites, sight and light.
 * A secret one is revealed. Returns 1 if there is a door. */
int mattock_set_door(mattock_level* level, int x, int y, int open);
/* Shows the secret door or the hidden entities at a cell. Returns 1 if there were any. */
int mattock_reveal(mattock_level* level, int x, int y);

/* Each function with a `capacity` fills in at most that many items, and returns how many there are in all. So
 * a call with NULL and 0 counts them. */

/* The cells of the doors that are not secret. A secret one needs a body too: it is an entity of kind
 * "secret". */
int mattock_doors(mattock_level* level, mattock_point* cells, int capacity);
/* For a physics engine: rectangles over exactly the cells that are neither walkable nor void. */
int mattock_collision(mattock_level* level, mattock_rect* areas, int capacity);
/* What else stops a walker, but for doors: solid entities, and any void that lies open beside the floor.
 * None lies outside the level, so where ground runs to its edge, make that edge your world's bounds. */
int mattock_obstacles(mattock_level* level, mattock_rect* areas, int capacity);
/* The loops of grid corners that cast shadows, but for doors. Each ends on its first corner. */
int mattock_outline_count(mattock_level* level);
int mattock_outline(mattock_level* level, int index, mattock_point* corners, int capacity);

/* ---- Sprites ----
 *
 * Sprite n is the square of mattock_sprite_size pixels in column n % mattock_sheet_columns and row
 * n / mattock_sheet_columns of the level's sheet, and -1 is none. Clear to the background, draw the layers
 * below mattock_entity_layer, then the entities, then the remaining layers. */

int mattock_sprite_size(mattock_level* level);
int mattock_sheet_columns(mattock_level* level);
/* Levels of one kit whose sheets have the same name have the same sheet, so it can key a cache of textures.
 */
const char* mattock_sheet_name(mattock_level* level);
const void* mattock_sheet_png(mattock_level* level, size_t* size);
/* Rows from the top, with bytes of red, green, blue and alpha for each pixel, not premultiplied. */
const unsigned char* mattock_sheet_pixels(mattock_level* level, int* width, int* height);
/* As 0xRRGGBB. */
int mattock_background(mattock_level* level);

int mattock_layer_count(mattock_level* level);
int mattock_entity_layer(mattock_level* level);
/* What a cell shows at a time, by which water and the like are animated. */
int mattock_sprite(mattock_level* level, int layer, int x, int y, double seconds);
/* The same for every cell of a layer, in reading order. */
int mattock_layer(mattock_level* level, int layer, double seconds, int* sprites, int capacity);
/* For what the level does not hold: the theme's sprite for a KIND or a KIND/TYPE, such as "player". */
int mattock_theme_sprite(mattock_level* level, const char* name, double seconds);

/* ---- Entities ---- */

typedef struct mattock_entity {
    /* Each is empty, and never NULL, where there is none. `facing` is "n", "e", "s" or "w". */
    const char* kind;
    const char* type;
    const char* id;
    const char* facing;
    /* The cells that it covers. Its sprite is the largest square in the middle of those. */
    int x, y, width, height;
    /* 1 until it is revealed. */
    int hidden;
} mattock_entity;

/* They come in drawing order, and include the start and the exit. */
int mattock_entity_count(mattock_level* level);
/* Returns 1 and fills in `entity` if there is one of that index. */
int mattock_entity_get(mattock_level* level, int index, mattock_entity* entity);
/* -1 while it is hidden, and for a prop, whose picture is in the layers. A variant is to be tinted with
 * the colour in its field "variant.tint". */
int mattock_entity_sprite(mattock_level* level, int index, double seconds);

/* ---- Fields ----
 *
 * A value is what a file would spell in JSON: a point is a list of two numbers, a colour is "#rrggbb", and a
 * reference is an entity's id. Every function takes NULL for a value that is not there, so calls can nest:
 *
 *     double x = mattock_number(mattock_item(mattock_entity_field(level, index, "home"), 0));
 */

/* An object with the designer's fields and the kind's own, such as a lock's "key" or a light's "radius". */
const mattock_value* mattock_entity_fields(mattock_level* level, int index);
const mattock_value* mattock_entity_field(mattock_level* level, int index, const char* name);
/* One of the designer's fields of a cell's tile. */
const mattock_value* mattock_tile_field(mattock_level* level, int x, int y, const char* name);
/* A member of the level file, such as "rooms", "links", "regions", "fields" or "ambient". */
const mattock_value* mattock_level_member(mattock_level* level, const char* name);

enum { MATTOCK_NONE, MATTOCK_FLAG, MATTOCK_NUMBER, MATTOCK_TEXT, MATTOCK_LIST, MATTOCK_OBJECT };

/* One of those. */
int mattock_type(const mattock_value* value);
/* A flag is 1 or 0. */
double mattock_number(const mattock_value* value);
const char* mattock_text(const mattock_value* value);
/* Of a list, or of an object's members, which are sorted by name. */
int mattock_count(const mattock_value* value);
const mattock_value* mattock_item(const mattock_value* value, int index);
const char* mattock_member_name(const mattock_value* value, int index);
const mattock_value* mattock_member(const mattock_value* value, const char* name);

/* ---- Sight, light and paths ----
 *
 * These are the rules of Mattock's playtest, and answer as `mattock probe` does. */

/* The cells seen from one, in reading order. A radius of 0 has no limit. */
int mattock_sight(mattock_level* level, int x, int y, int radius, mattock_point* cells, int capacity);
/* The cells of a shortest walk, both ends included; 0 if there is none. A step goes to any of 8 neighbours,
 * but cuts no corner. It leads through all doors and up or down linked stairs, and obeys one-way passages. */
int mattock_path(mattock_level* level, const mattock_point* from, const mattock_point* to,
                 mattock_point* cells, int capacity);
/* The light on a cell as 0xRRGGBB: the level's ambient, and what its lights add. */
int mattock_light(mattock_level* level, int x, int y);
/* The same as a picture with a pixel for each cell, laid out as mattock_sheet_pixels is. Stretch it smoothly
 * over the level, and multiply. Its pixels are brought up to date by each call. */
const unsigned char* mattock_light_pixels(mattock_level* level);

#ifdef __cplusplus
}
#endif

#endif
