/* Preloaded into the game, this says on standard error how many textures it holds whenever that changes. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>

static int textures;

void *SDL_CreateTexture(void *renderer, unsigned format, int access, int width, int height) {
    void *(*real)(void *, unsigned, int, int, int) = dlsym(RTLD_NEXT, "SDL_CreateTexture");
    void *texture = real(renderer, format, access, width, height);
    if (texture) fprintf(stderr, "textures=%d\n", ++textures);
    return texture;
}

void SDL_DestroyTexture(void *texture) {
    void (*real)(void *) = dlsym(RTLD_NEXT, "SDL_DestroyTexture");
    real(texture);
    fprintf(stderr, "textures=%d\n", --textures);
}
