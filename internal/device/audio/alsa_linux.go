package audio

/*
#cgo LDFLAGS: -ldl
#include <dlfcn.h>

typedef void handler(const char *file, int line, const char *function, int err, const char *format, ...);

static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}

// The library is never closed, since unloading it would forget the handler.
static void silence_alsa(void) {
	void *alsa = dlopen("libasound.so.2", RTLD_LAZY);
	int (*set_handler)(handler *) = alsa ? dlsym(alsa, "snd_lib_error_set_handler") : 0;
	if (set_handler) {
		set_handler(ignore);
	}
}
*/
import "C"

// silenceALSA stops the lines that ALSA prints on a machine with no sound card. SDL still reports the failure.
func silenceALSA() { C.silence_alsa() }
