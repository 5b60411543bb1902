package desktop

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"

	"minofall/internal/base/disk"
)

// shortcutPath returns the game's file in the user's Start menu.
func shortcutPath() (string, error) {
	folder, err := windows.KnownFolderPath(windows.FOLDERID_Programs, windows.KF_FLAG_CREATE)
	if err != nil {
		return "", fmt.Errorf("cannot find the Start menu: %w", err)
	}
	return filepath.Join(folder, "Minofall.lnk"), nil
}

func addShortcut(program string) error {
	path, err := shortcutPath()
	if err != nil {
		return err
	}
	if err := saveShortcut(path, program); err != nil {
		return disk.FileError(path, err)
	}
	return nil
}

func removeShortcut() error {
	path, err := shortcutPath()
	if err != nil {
		return err
	}
	if err := os.Remove(path); err != nil && !disk.IsMissing(path, err) {
		return disk.FileError(path, err)
	}
	return nil
}

// comObject is an object of Windows' COM, which begins with a table of its methods.
type comObject struct{ methods *[setPath + 1]uintptr }

// The places of methods in that table.
const (
	queryInterface = 0  // of every object
	release        = 2  // of every object
	save           = 6  // of IPersistFile
	setPath        = 20 // of IShellLinkW
)

// saveShortcut has the shell write a .lnk file.
func saveShortcut(path, program string) error {
	runtime.LockOSThread() // COM is started for one thread.
	defer runtime.UnlockOSThread()
	// Any other result means that the thread has COM of another kind, which serves, or else makes the next call fail.
	err := windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED)
	if err == nil || err == syscall.Errno(windows.S_FALSE) {
		defer windows.CoUninitialize()
	}

	shellLink, iShellLink, iPersistFile := shellGUID(0x21401), shellGUID(0x214F9), shellGUID(0x10B)
	var link, file *comObject
	result, _, _ := windows.NewLazySystemDLL("ole32.dll").NewProc("CoCreateInstance").Call(
		uintptr(unsafe.Pointer(shellLink)), 0, windows.CLSCTX_INPROC_SERVER,
		uintptr(unsafe.Pointer(iShellLink)), uintptr(unsafe.Pointer(&link)))
	if err := comError(result); err != nil {
		return err
	}
	defer link.call(release)
	if err := link.call(setPath, uintptr(unsafe.Pointer(windows.StringToUTF16Ptr(program)))); err != nil {
		return err
	}
	err = link.call(queryInterface, uintptr(unsafe.Pointer(iPersistFile)), uintptr(unsafe.Pointer(&file)))
	if err != nil {
		return err
	}
	defer file.call(release)
	return file.call(save, uintptr(unsafe.Pointer(windows.StringToUTF16Ptr(path))), 1)
}

// shellGUID returns one of Windows' own identifiers, which differ only in their first part.
func shellGUID(first uint32) *windows.GUID {
	return &windows.GUID{Data1: first, Data4: [8]byte{0: 0xC0, 7: 0x46}}
}

// call calls a method. The directive keeps what the arguments point to in place until it returns.
//
//go:uintptrescapes
func (o *comObject) call(method int, args ...uintptr) error {
	result, _, _ := syscall.SyscallN(o.methods[method], append([]uintptr{uintptr(unsafe.Pointer(o))}, args...)...)
	return comError(result)
}

func comError(result uintptr) error {
	if int32(result) < 0 {
		return syscall.Errno(uint32(result))
	}
	return nil
}
