//go:build linux

package desktop

import (
	"bufio"
	"bytes"
	_ "embed" // For the library's source.
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"
)

//go:embed fakepad/fakepad.c
var fakepadSource []byte

// PadDriver plugs virtual gamepads into one process. It talks to a library preloaded there; fakepad/fakepad.c
// describes the protocol.
type PadDriver struct {
	process           *Process
	commands, replies *os.File
}

// LaunchWithPads is Launch for a program that is to have gamepads. The command
// must be the program itself, with SDL 2.0.14 or later: linked dynamically, or linked in and exported.
func (d *Desktop) LaunchWithPads(cmd *exec.Cmd) (*Process, *PadDriver, error) {
	dir, err := os.MkdirTemp(d.dir, "pads-")
	if err != nil {
		return nil, nil, err
	}
	library := filepath.Join(dir, "fakepad.so")
	if err := compileFakepad(library); err != nil {
		return nil, nil, err
	}
	cmd.Env = append(cmd.Env, "LD_PRELOAD="+library, "FAKEPAD_DIR="+dir)

	driver := &PadDriver{}
	driver.commands, err = openFIFO(filepath.Join(dir, "commands"))
	if err == nil {
		driver.replies, err = openFIFO(filepath.Join(dir, "replies"))
	}
	if err == nil {
		driver.process, err = d.Launch(cmd)
	}
	if err != nil {
		driver.close()
		return nil, nil, err
	}
	go func() {
		<-driver.process.done
		driver.close() // This also ends a wait for a reply that will never come.
	}()
	return driver.process, driver, nil
}

func compileFakepad(library string) error {
	cc := exec.Command("sh", "-c",
		`${CC:-cc} -shared -fPIC -pthread -DSDL_DISABLE_IMMINTRIN_H -o "$0" -x c - $(pkg-config --cflags --libs sdl2)`,
		library)
	cc.Stdin = bytes.NewReader(fakepadSource)
	if output, err := cc.CombinedOutput(); err != nil {
		return fmt.Errorf("compiling fakepad.c: %w\n%s", err, output)
	}
	return nil
}

// openFIFO makes a FIFO and opens both its ends, so that neither side has to wait for the other.
func openFIFO(path string) (*os.File, error) {
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		return nil, fmt.Errorf("making %s: %w", path, err)
	}
	return os.OpenFile(path, os.O_RDWR, 0)
}

func (driver *PadDriver) close() {
	_ = driver.commands.Close()
	_ = driver.replies.Close()
}

// Plug adds a pad, and waits until the program has opened it as a game controller.
func (driver *PadDriver) Plug() (*Pad, error) {
	id, err := driver.send("plug", 0, 0, 0)
	if err != nil {
		return nil, err
	}
	return &Pad{driver: driver, id: id}, nil
}

func (driver *PadDriver) send(verb string, pad, control, value int) (int, error) {
	reply, err := driver.exchange(fmt.Sprintln(verb, pad, control, value))
	switch {
	case errors.Is(err, os.ErrClosed):
		reply = "the process ended"
	case errors.Is(err, os.ErrDeadlineExceeded):
		reply = "no reply; does the program open game controllers?"
	case err != nil:
		reply = err.Error()
	}
	result, err := strconv.Atoi(reply)
	if err != nil {
		return 0, driver.process.withLog(fmt.Errorf("gamepad command %q: %s", verb, reply))
	}
	return result, nil
}

// exchange sends a line and reads the one line that answers it.
func (driver *PadDriver) exchange(line string) (string, error) {
	if _, err := driver.commands.WriteString(line); err != nil {
		return "", err
	}
	if err := driver.replies.SetReadDeadline(time.Now().Add(Timeout)); err != nil {
		return "", err
	}
	reply, err := bufio.NewReader(driver.replies).ReadString('\n')
	return strings.TrimSpace(reply), err
}
