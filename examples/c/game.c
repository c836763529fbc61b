/* Walks through endless levels with the arrow keys. Usage: game [KIT [PRESET [SEED]]] */

#include <SDL.h>
#include <mattock.h>
#include <stdlib.h>

enum { WindowWidth = 960, WindowHeight = 640, Zoom = 2, LanternRadius = 9 };
enum { LanternColor = 0xd0b890, RememberedColor = 0x484c68 };

typedef struct Game {
    SDL_Window* window;
    SDL_Renderer* renderer;
    mattock_kit* kit;
    const char* preset;
    const char* seed;
    mattock_level* level;
    mattock_point player;
    SDL_Texture* sheet;
    /* A pixel for each cell, by which the picture is multiplied: black until the cell has been seen. */
    Uint32* shades;
    SDL_Texture* shade;
} Game;

static void require(int holds, const char* reason)
{
    if (!holds) {
        SDL_LogError(SDL_LOG_CATEGORY_APPLICATION, "%s", reason != NULL ? reason : SDL_GetError());
        exit(EXIT_FAILURE);
    }
}

static Uint32 withLantern(int light, int dx, int dy)
{
    const double reach = SDL_max(0, 1 - ((double)((dx * dx) + (dy * dy)) / (LanternRadius * LanternRadius)));
    Uint32 sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const double lit = ((light >> shift) & 255) + (((LanternColor >> shift) & 255) * reach * reach);
        sum |= (Uint32)SDL_clamp(lit, (RememberedColor >> shift) & 255, 255) << shift;
    }
    return sum;
}

/* Dims what was seen before, and lights what is in sight now. */
static void lookAround(Game* game)
{
    const int width = mattock_width(game->level);
    const int area = width * mattock_height(game->level);
    for (int index = 0; index < area; ++index) {
        game->shades[index] = game->shades[index] != 0 ? RememberedColor : 0;
    }

    mattock_point* seen = calloc((size_t)area, sizeof *seen);
    require(seen != NULL, "there is not enough memory");
    const int count = mattock_sight(game->level, game->player.x, game->player.y, 0, seen, area);
    for (const mattock_point* cell = seen; cell < seen + count; ++cell) {
        const int light = mattock_light(game->level, cell->x, cell->y);
        game->shades[(cell->y * width) + cell->x] =
            withLantern(light, cell->x - game->player.x, cell->y - game->player.y);
    }
    free(seen);
    SDL_UpdateTexture(game->shade, NULL, game->shades, width * 4);

    char title[80];
    SDL_snprintf(title, sizeof title, "Mattock c example: depth %d at %d,%d", mattock_depth(game->level),
                 game->player.x, game->player.y);
    SDL_SetWindowTitle(game->window, title);
}

static void leaveLevel(Game* game)
{
    SDL_DestroyTexture(game->sheet);
    SDL_DestroyTexture(game->shade);
    free(game->shades);
    mattock_release(game->level);
}

static void enterLevel(Game* game, int depth)
{
    /* The seed decides the layout, so each depth has its own. Text with " or \ in it would need escaping. */
    char request[512];
    SDL_snprintf(request, sizeof request, "{\"preset\": \"%s\", \"seed\": \"%s-%d\", \"depth\": %d}",
                 game->preset, game->seed, depth, depth);
    char* error = NULL;
    game->level = mattock_generate(game->kit, request, &error);
    require(game->level != NULL, error);
    require(mattock_start(game->level, &game->player), "the level has no start");

    int width = 0;
    int height = 0;
    const unsigned char* pixels = mattock_sheet_pixels(game->level, &width, &height);
    game->sheet =
        SDL_CreateTexture(game->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height);
    require(SDL_UpdateTexture(game->sheet, NULL, pixels, width * 4) == 0, NULL);
    SDL_SetTextureBlendMode(game->sheet, SDL_BLENDMODE_BLEND);

    width = mattock_width(game->level);
    height = mattock_height(game->level);
    game->shades = calloc((size_t)width * (size_t)height, sizeof *game->shades);
    require(game->shades != NULL, "there is not enough memory");
    game->shade =
        SDL_CreateTexture(game->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STATIC, width, height);
    SDL_SetTextureBlendMode(game->shade, SDL_BLENDMODE_MOD);
    SDL_SetTextureScaleMode(game->shade, SDL_ScaleModeLinear);
    lookAround(game);
}

static void step(Game* game, int dx, int dy)
{
    const mattock_point next = {game->player.x + dx, game->player.y + dy};
    const int flags = mattock_cell(game->level, next.x, next.y);
    if ((flags & MATTOCK_BLOCKED) == 0) {
        game->player = next;
    } else if ((flags & (MATTOCK_DOOR | MATTOCK_SECRET)) != 0) {
        mattock_set_door(game->level, next.x, next.y, 1);
    }

    mattock_point stairs;
    if (mattock_exit(game->level, &stairs) && stairs.x == game->player.x && stairs.y == game->player.y) {
        const int depth = mattock_depth(game->level);
        leaveLevel(game);
        enterLevel(game, depth + 1);
    } else {
        lookAround(game);
    }
}

/* Returns 0 once the window is closed. */
static int handleEvents(Game* game)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT) {
            return 0;
        }
        switch (event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN) {
        case SDLK_LEFT: step(game, -1, 0); break;
        case SDLK_RIGHT: step(game, 1, 0); break;
        case SDLK_UP: step(game, 0, -1); break;
        case SDLK_DOWN: step(game, 0, 1); break;
        default: break;
        }
    }
    return 1;
}

/* Where a rectangle of cells is in the window, which has the player in its middle. */
static SDL_Rect onScreen(const Game* game, double x, double y, int width, int height)
{
    const int side = mattock_sprite_size(game->level) * Zoom;
    return (SDL_Rect){(WindowWidth / 2) + (int)((x - game->player.x - 0.5) * side),
                      (WindowHeight / 2) + (int)((y - game->player.y - 0.5) * side), width * side,
                      height * side};
}

static void drawSprite(const Game* game, int sprite, double x, double y, int size)
{
    if (sprite >= 0) {
        const int side = mattock_sprite_size(game->level);
        const int columns = mattock_sheet_columns(game->level);
        const SDL_Rect from = {(sprite % columns) * side, (sprite / columns) * side, side, side};
        const SDL_Rect to = onScreen(game, x, y, size, size);
        SDL_RenderCopy(game->renderer, game->sheet, &from, &to);
    }
}

static void drawLayers(const Game* game, int first, int end, double seconds)
{
    const int reach = (WindowWidth / 2 / Zoom / mattock_sprite_size(game->level)) + 1;
    for (int layer = first; layer < end; ++layer) {
        for (int y = game->player.y - reach; y <= game->player.y + reach; ++y) {
            for (int x = game->player.x - reach; x <= game->player.x + reach; ++x) {
                drawSprite(game, mattock_sprite(game->level, layer, x, y, seconds), x, y, 1);
            }
        }
    }
}

static void draw(const Game* game, double seconds)
{
    mattock_level* level = game->level;
    const int background = mattock_background(level);
    const SDL_Rect whole = onScreen(game, 0, 0, mattock_width(level), mattock_height(level));
    SDL_SetRenderDrawColor(game->renderer, 0, 0, 0, 255);
    SDL_RenderClear(game->renderer);
    SDL_SetRenderDrawColor(game->renderer, (Uint8)(background >> 16), (Uint8)(background >> 8),
                           (Uint8)background, 255);
    SDL_RenderFillRect(game->renderer, &whole);

    drawLayers(game, 0, mattock_entity_layer(level), seconds);
    mattock_entity entity;
    for (int index = 0; mattock_entity_get(level, index, &entity); ++index) {
        const int size = SDL_min(entity.width, entity.height);
        drawSprite(game, mattock_entity_sprite(level, index, seconds),
                   entity.x + ((entity.width - size) / 2.0), entity.y + ((entity.height - size) / 2.0), size);
    }
    drawSprite(game, mattock_theme_sprite(level, "player", seconds), game->player.x, game->player.y, 1);
    drawLayers(game, mattock_entity_layer(level), mattock_layer_count(level), seconds);

    SDL_RenderCopy(game->renderer, game->shade, NULL, &whole);
    SDL_RenderPresent(game->renderer);
}

int main(int argc, char* argv[])
{
    Game game = {.preset = argc > 2 ? argv[2] : "snap", .seed = argc > 3 ? argv[3] : "7"};

    size_t size = 0;
    void* bytes = SDL_LoadFile(argc > 1 ? argv[1] : "game.kit", &size);
    require(bytes != NULL, "the kit cannot be read; make one with 'mattock export --kit -o game.kit'");
    char* error = NULL;
    game.kit = mattock_open(bytes, size, &error);
    require(game.kit != NULL, error);
    SDL_free(bytes);

    require(SDL_Init(SDL_INIT_VIDEO) == 0, NULL);
    require(SDL_CreateWindowAndRenderer(WindowWidth, WindowHeight, 0, &game.window, &game.renderer) == 0,
            NULL);
    enterLevel(&game, 1);

    while (handleEvents(&game)) {
        draw(&game, SDL_GetTicks() / 1000.0);
        /* Waking now and then keeps the water and the torches moving. */
        SDL_WaitEventTimeout(NULL, 100);
    }

    leaveLevel(&game);
    mattock_close(game.kit);
    SDL_Quit();
    return EXIT_SUCCESS;
}
