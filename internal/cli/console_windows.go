package cli

/*
#include <windows.h>

// minofall_has_stream says whether the process started with standard input, output and error.
BOOL minofall_has_stream[3];

// Attaching to a console drops the process's Ctrl+C handlers, and Go registers its own only once, as it starts.
// So this runs before Go does. Otherwise Ctrl+C would end the process at once, unseen by os/signal.
__attribute__((constructor)) static void attach_console(void) {
	const DWORD slots[3] = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
	HANDLE handles[3];
	int count = 0;
	// Check before attaching, which may reuse the number of an invalid handle and make it look valid.
	for (int i = 0; i < 3; i++) {
		handles[i] = GetStdHandle(slots[i]);
		minofall_has_stream[i] = GetFileType(handles[i]) != FILE_TYPE_UNKNOWN;
		count += minofall_has_stream[i];
	}
	if (count < 3 && AttachConsole(ATTACH_PARENT_PROCESS)) {
		// Attaching may also point a redirected stream at the console.
		for (int i = 0; i < 3; i++) {
			SetStdHandle(slots[i], handles[i]);
		}
	}
}
*/
import "C"

import (
	"os"

	"golang.org/x/sys/windows"
)

// connectConsole gives the process the standard streams that it lacks. Windows starts a
// windowed program with none but those redirected, so the rest come from the parent's console.
// If errors still have nowhere to go, as after a double click, it returns a way to show them.
func connectConsole() (alert func(text string)) {
	has := C.minofall_has_stream
	hasIn, hasOut, hasErr := has[0] != 0, has[1] != 0, has[2] != 0
	if !hasIn {
		reopen(&os.Stdin, windows.STD_INPUT_HANDLE, "CONIN$")
	}
	if !hasOut {
		reopen(&os.Stdout, windows.STD_OUTPUT_HANDLE, "CONOUT$")
	}
	if !hasErr && !reopen(&os.Stderr, windows.STD_ERROR_HANDLE, "CONOUT$") {
		return messageBox
	}
	return nil
}

// reopen points a stream at a console device, or at the null device if that fails.
// It reports whether it got the console.
func reopen(stream **os.File, slot uint32, device string) bool {
	for _, name := range []string{device, os.DevNull} {
		// Go recognises a console, and writes Unicode to it, only if it is open for reading too.
		if file, err := os.OpenFile(name, os.O_RDWR, 0); err == nil {
			*stream = file
			_ = windows.SetStdHandle(slot, windows.Handle(file.Fd())) // Only a panic's trace needs it.
			return name == device
		}
	}
	return false
}

func messageBox(text string) {
	if wide, err := windows.UTF16PtrFromString(text); err == nil {
		const style = windows.MB_ICONERROR | windows.MB_SETFOREGROUND
		_, _ = windows.MessageBox(0, wide, windows.StringToUTF16Ptr("Minofall"), style)
	}
}
