/*
 * Preloaded into an SDL program, this library gives it virtual gamepads, so that
 * the binary under test is the one that ships.
 *
 * The folder FAKEPAD_DIR holds two FIFOs. Each line of "commands" is
 *
 *     plug|unplug|button|tap|axis  PAD  CONTROL  VALUE
 *
 * in SDL's numbers, with 0 for those that do not apply. Each gets one line in
 * "replies": a number on success (for plug, the new PAD), or else the reason.
 */
#include <SDL.h>
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BUTTONS = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1 };

static int plug(void)
{
    while (!SDL_WasInit(SDL_INIT_GAMECONTROLLER))
        SDL_Delay(1);

    /* Under the lock, the program cannot see the triggers before they are at rest. */
    SDL_LockJoysticks();
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, BUTTONS, 0);
    SDL_Joystick *pad = index < 0 ? NULL : SDL_JoystickOpen(index);
    if (pad) {
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
        SDL_JoystickUpdate();
    }
    SDL_UnlockJoysticks();
    if (!pad)
        return -1;

    /* Until the program opens the pad, its buttons make no controller events. */
    SDL_JoystickID id = SDL_JoystickInstanceID(pad);
    while (!SDL_GameControllerFromInstanceID(id))
        SDL_Delay(1);
    return id;
}

static int unplug(SDL_Joystick *pad)
{
    int index = 0;
    while (index < SDL_NumJoysticks() && SDL_JoystickGetDeviceInstanceID(index) != SDL_JoystickInstanceID(pad))
        index++;
    int result = SDL_JoystickDetachVirtual(index);
    if (result == 0)
        SDL_JoystickClose(pad);
    return result;
}

/* One command, so that a busy machine cannot keep the button down until it repeats. */
static int tap(SDL_Joystick *pad, int button)
{
    if (SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED) < 0)
        return -1;
    SDL_JoystickUpdate();
    return SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
}

static int operate(const char *verb, SDL_Joystick *pad, int control, int value)
{
    if (!pad || !SDL_JoystickGetAttached(pad))
        return SDL_SetError("the pad is not plugged in");
    if (strcmp(verb, "button") == 0)
        return SDL_JoystickSetVirtualButton(pad, control, value);
    if (strcmp(verb, "tap") == 0)
        return tap(pad, control);
    if (strcmp(verb, "axis") == 0)
        return SDL_JoystickSetVirtualAxis(pad, control, value);
    if (strcmp(verb, "unplug") == 0)
        return unplug(pad);
    return SDL_SetError("no such command");
}

/* Returns a negative number on failure, with the reason in SDL_GetError. */
static int execute(const char *verb, SDL_JoystickID id, int control, int value)
{
    if (strcmp(verb, "plug") == 0)
        return plug();

    SDL_LockJoysticks();
    int result = operate(verb, SDL_JoystickFromInstanceID(id), control, value);
    /* SDL samples a virtual pad. Sampling now means that no tap falls between two polls. */
    SDL_JoystickUpdate();
    SDL_UnlockJoysticks();
    return result;
}

static FILE *open_fifo(const char *dir, const char *name, const char *mode)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", dir, name);
    FILE *fifo = fopen(path, mode);
    if (!fifo) {
        perror(path);
        abort();
    }
    return fifo;
}

static void *serve(void *dir)
{
    /* Leave signals to the program's own threads. */
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, NULL);

    FILE *commands = open_fifo(dir, "commands", "re");
    FILE *replies = open_fifo(dir, "replies", "we");
    char verb[16];
    int id, control, value;
    while (fscanf(commands, "%15s %d %d %d", verb, &id, &control, &value) == 4) {
        int result = execute(verb, id, control, value);
        if (result < 0)
            fprintf(replies, "%s\n", SDL_GetError());
        else
            fprintf(replies, "%d\n", result);
        fflush(replies);
    }
    return NULL;
}

__attribute__((constructor)) static void load(void)
{
    const char *dir = getenv("FAKEPAD_DIR");
    if (!dir || !*dir)
        return;
    pthread_t thread;
    pthread_create(&thread, NULL, serve, strdup(dir));

    /* Child processes inherit this library, and must not take the program's commands. */
    setenv("FAKEPAD_DIR", "", 1);
}
