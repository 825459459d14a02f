#include "screen.h"

#include <SDL_image.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void fail(const char *what, const char *why)
{
    fprintf(stderr, "%s: %s\n", what, why);
    exit(1);
}

static PantinCharacter *load_character(const char *path)
{
    size_t size;
    void *bytes = SDL_LoadFile(path, &size);
    if (!bytes)
        fail(path, SDL_GetError());
    PantinError error;
    PantinCharacter *character = pantin_character_load(bytes, size, &error);
    SDL_free(bytes);
    if (!character)
        fail(path, error.message);
    return character;
}

/// A page is loaded when it is first needed. With palettes as tables, it is its file in other colours.
/// @param is_flash gives its white silhouette, which is added to the picture
static SDL_Texture *page_texture(const Screen *screen, int page, bool is_flash)
{
    SDL_Texture **place = &screen->pages[2 * page + is_flash];
    if (*place)
        return *place;
    const PantinPageInfo *info = pantin_character_page(screen->character, page);
    const char *slash = strrchr(screen->path, '/');
    char path[4096];
    snprintf(path, sizeof path, "%.*s%s", slash ? (int)(slash - screen->path) + 1 : 0, screen->path, info->file);
    SDL_Surface *file = IMG_Load(path);
    SDL_Surface *pixels = file ? SDL_ConvertSurfaceFormat(file, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    if (!pixels)
        fail(path, IMG_GetError());
    pantin_page_recolour(info, pixels->pixels, (size_t)pixels->w * pixels->h);
    for (int i = 0; is_flash && i < pixels->w * pixels->h; i++)
        memset((Uint8 *)pixels->pixels + 4 * (size_t)i, 0xff, 3);
    SDL_Texture *texture = *place = SDL_CreateTextureFromSurface(screen->renderer, pixels);
    SDL_FreeSurface(pixels);
    SDL_FreeSurface(file);
    if (!texture)
        fail(path, SDL_GetError());
    if (is_flash)
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_ADD);
    else if (pantin_character_info(screen->character)->premultiplied)
        SDL_SetTextureBlendMode(
            texture, SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                                                SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ONE,
                                                SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD));
    return texture;
}

Screen screen_open(const char *title, const char *path)
{
    Screen screen = {.character = load_character(path), .path = path};
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(2 * SCREEN_WIDTH, 2 * SCREEN_HEIGHT, SDL_WINDOW_RESIZABLE, &screen.window,
                                    &screen.renderer) != 0)
        fail("SDL", SDL_GetError());
    SDL_SetWindowTitle(screen.window, title);
    SDL_RenderSetLogicalSize(screen.renderer, SCREEN_WIDTH, SCREEN_HEIGHT);
    int page_count = pantin_character_info(screen.character)->page_count;
    screen.pages = calloc(2 * (size_t)page_count + 1, sizeof(SDL_Texture *));
    if (!screen.pages)
        fail(path, "not enough memory");
    screen.time = SDL_GetTicks();
    return screen;
}

void screen_close(Screen *screen)
{
    pantin_character_free(screen->character);
    free(screen->pages);
    SDL_DestroyRenderer(screen->renderer);
    SDL_DestroyWindow(screen->window);
    SDL_Quit();
}

PantinActor *screen_new_actor(const Screen *screen)
{
    size_t size = pantin_actor_size(screen->character);
    PantinActor *actor = malloc(size);
    if (pantin_actor_init(actor, size, screen->character, NULL) != PANTIN_OK)
        fail("actor", "not enough memory");
    // What it wears is loaded now, so that no frame has to wait for a file.
    int32_t pages[256];
    size_t count = pantin_actor_pages(actor, screen->character, pages, SDL_arraysize(pages));
    for (size_t i = 0; i < SDL_min(count, SDL_arraysize(pages)); i++)
        page_texture(screen, pages[i], false);
    return actor;
}

PantinTicks screen_tick(Screen *screen)
{
    Uint32 spent = SDL_GetTicks() - screen->time;
    if (spent < 15)
        SDL_Delay(15 - spent);
    spent = SDL_GetTicks() - screen->time;
    screen->time += spent;
    return (PantinTicks)spent * PANTIN_TICKS_PER_MS;
}

void screen_fill(const Screen *screen, float x, float y, float width, float height, Uint32 colour)
{
    SDL_SetRenderDrawColor(screen->renderer, colour >> 16, colour >> 8 & 0xff, colour & 0xff, 0xff);
    SDL_RenderFillRectF(screen->renderer, &(SDL_FRect){x, y, width, height});
}

/// @param flash 0 draws the picture; any other colour is added to it
static void draw_quad(const Screen *screen, const PantinQuad *quad, float x, float y, Uint32 flash)
{
    const PantinPageInfo *page = pantin_character_page(screen->character, quad->page);
    int shade = pantin_character_info(screen->character)->premultiplied ? quad->alpha : 255;
    SDL_Color colour = {quad->red * shade / 255, quad->green * shade / 255, quad->blue * shade / 255, quad->alpha};
    if (flash)
        colour = (SDL_Color){flash >> 16, flash >> 8 & 0xff, flash & 0xff, quad->alpha};
    SDL_Vertex corners[4];
    for (int i = 0; i < 4; i++) {
        float u = i % 2 ? 1 : 0, v = i >= 2 ? 1 : 0;
        corners[i] = (SDL_Vertex){
            {SDL_floorf(x + quad->x) + u * quad->ux + v * quad->vx,
             SDL_floorf(y + quad->y) + u * quad->uy + v * quad->vy},
            colour,
            {(quad->source_x + u * quad->source_width) / page->width,
             (quad->source_y + v * quad->source_height) / page->height},
        };
    }
    SDL_RenderGeometry(screen->renderer, page_texture(screen, quad->page, flash != 0), corners, 4,
                       (const int[]){0, 1, 2, 2, 1, 3}, 6);
}

void screen_draw(const Screen *screen, const PantinActor *actor, float x, float y)
{
    PantinQuad quads[256]; // a character has at most this many layers
    size_t count = pantin_actor_draw(actor, screen->character, quads, SDL_arraysize(quads));
    Uint32 flash = pantin_actor_flash(actor, screen->character);
    for (size_t i = 0; i < count; i++) {
        draw_quad(screen, &quads[i], x, y, 0);
        if (flash)
            draw_quad(screen, &quads[i], x, y, flash);
    }
}
