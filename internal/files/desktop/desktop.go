// Package desktop adds a downloaded game to one user's desktop, and takes it off again: its menu entry and icon,
// minofall:// links, and the types of file that it opens. It needs no administrator.
package desktop

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// Supported is false on macOS, where only an application bundle can claim links and files.
const Supported = runtime.GOOS != "darwin"

// State is how the desktop knows the game.
type State uint8

// The states.
const (
	// Absent: it does not.
	Absent State = iota
	// Registered: Register added this copy.
	Registered
	// Moved: what Register added does not lead to this copy, which is another or has been moved.
	Moved
	// Packaged: this copy was installed with an entry, which is for its installer to remove.
	Packaged
)

// Desktop is the user's desktop. Its methods read files and run tools, so screens call them in a job.
type Desktop struct {
	// Executable returns the path of the game, as os.Executable does.
	Executable func() (string, error)
}

// program returns the full path of the game, without symbolic links.
func (d Desktop) program() (string, error) {
	path, err := d.Executable()
	if err == nil {
		path, err = filepath.EvalSymlinks(path)
	}
	if err != nil {
		return "", fmt.Errorf("cannot find the game's own file: %w", err)
	}
	return path, nil
}

// State returns how the desktop knows this copy of the game.
func (d Desktop) State() (State, error) {
	program, err := d.program()
	if err != nil {
		return Absent, err
	}
	return state(program), nil
}

// Register makes the menu, links and replays open this copy. It may be repeated.
func (d Desktop) Register() error {
	if !Supported {
		return fmt.Errorf("the game cannot add itself to the desktop on %s", runtime.GOOS)
	}
	program, err := d.program()
	if err != nil {
		return err
	}
	return register(program)
}

// Unregister removes what Register added, for whichever copy, and nothing else.
func (Desktop) Unregister() error { return unregister() }

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	if err != nil {
		return false
	}
	second, err := os.Stat(b)
	return err == nil && os.SameFile(first, second)
}
