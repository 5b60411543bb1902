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

// Hub is where virtual gamepads plug into one process. It talks to a library
// preloaded there; fakepad/fakepad.c describes the protocol.
type Hub struct {
	process         *Process
	orders, answers *os.File
}

// LaunchWithHub is Launch for a program that is to have gamepads. The command
// must be the program itself, linked dynamically to SDL 2.0.14 or later.
func (d *Desktop) LaunchWithHub(cmd *exec.Cmd) (*Process, *Hub, error) {
	dir, err := os.MkdirTemp(d.dir, "hub-")
	if err != nil {
		return nil, nil, err
	}
	library := filepath.Join(dir, "fakepad.so")
	if err := compileFakepad(library); err != nil {
		return nil, nil, err
	}
	cmd.Env = append(cmd.Env, "LD_PRELOAD="+library, "FAKEPAD_DIR="+dir)

	h := &Hub{}
	h.orders, err = openFIFO(filepath.Join(dir, "orders"))
	if err == nil {
		h.answers, err = openFIFO(filepath.Join(dir, "answers"))
	}
	if err == nil {
		h.process, err = d.Launch(cmd)
	}
	if err != nil {
		h.close()
		return nil, nil, err
	}
	go func() {
		<-h.process.done
		h.close() // This also ends a wait for an answer that will never come.
	}()
	return h.process, h, nil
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

func (h *Hub) close() {
	_ = h.orders.Close()
	_ = h.answers.Close()
}

// Plug adds a pad, and waits until the program has opened it as a game controller.
func (h *Hub) Plug() (*Pad, error) {
	id, err := h.order("plug", 0, 0, 0)
	if err != nil {
		return nil, err
	}
	return &Pad{hub: h, id: id}, nil
}

func (h *Hub) order(verb string, pad, control, value int) (int, error) {
	answer, err := h.exchange(fmt.Sprintln(verb, pad, control, value))
	switch {
	case errors.Is(err, os.ErrClosed):
		answer = "the process ended"
	case errors.Is(err, os.ErrDeadlineExceeded):
		answer = "no answer; does the program open game controllers?"
	case err != nil:
		answer = err.Error()
	}
	result, err := strconv.Atoi(answer)
	if err != nil {
		return 0, h.process.explain(fmt.Errorf("gamepad order %q: %s", verb, answer))
	}
	return result, nil
}

// exchange sends a line and reads the one line that answers it.
func (h *Hub) exchange(line string) (string, error) {
	if _, err := h.orders.WriteString(line); err != nil {
		return "", err
	}
	if err := h.answers.SetReadDeadline(time.Now().Add(Patience)); err != nil {
		return "", err
	}
	answer, err := bufio.NewReader(h.answers).ReadString('\n')
	return strings.TrimSpace(answer), err
}
