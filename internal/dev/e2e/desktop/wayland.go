//go:build linux

package desktop

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
)

// Wayland is a compositor with one screen that exists only in memory. It needs sway, grim and wtype.
// It and all that it returns belong to one goroutine at a time.
type Wayland struct {
	dir       string
	env       []string
	processes []*Process // In order of starting.
}

const swayConfig = `output HEADLESS-1 mode %dx%d scale %d
xwayland disable
swaybg_command -
default_border none
default_floating_border none
for_window [app_id=".*"] floating enable, border none
`

// StartWayland brings up a compositor whose screen has the given size in pixels, with scale pixels to a point.
// The caller must Close it.
func StartWayland(width, height, scale int) (*Wayland, error) {
	dir, err := socketFolder("wayland-")
	if err != nil {
		return nil, err
	}
	w := &Wayland{dir: dir, env: append(environment(dir), "XDG_RUNTIME_DIR="+dir, "SDL_VIDEODRIVER=wayland")}
	err = w.startSway(fmt.Sprintf(swayConfig, width, height, scale))
	if err == nil {
		err = w.plugKeyboard()
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("starting a compositor: %w", err), w.Close())
	}
	return w, nil
}

// socketFolder makes a private folder. It passes over TMPDIR, which may be too long for a socket's name, or
// closed to the user that sway runs as.
func socketFolder(prefix string) (string, error) { return os.MkdirTemp("/tmp", prefix) }

func (w *Wayland) startSway(config string) error {
	path := filepath.Join(w.dir, "config")
	if err := os.WriteFile(path, []byte(config), 0o600); err != nil {
		return err
	}
	// The flag lets sway start on a machine with NVIDIA's driver, though it uses no GPU here.
	cmd := exec.Command("sway", "--unsupported-gpu", "--config", path)
	cmd.Env = []string{"WLR_BACKENDS=headless", "WLR_RENDERER=pixman", "WLR_LIBINPUT_NO_DEVICES=1"}
	if os.Geteuid() == 0 {
		// sway refuses to run as root.
		const nobody = 65534
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
		if err := errors.Join(os.Chown(w.dir, nobody, nobody), os.Chown(path, nobody, nobody)); err != nil {
			return err
		}
	}
	sway, err := w.Launch(cmd)
	if err != nil {
		return err
	}
	return sway.WaitFor("its sockets", func() (bool, error) {
		// Glob fails only for a malformed pattern.
		display, _ := filepath.Glob(filepath.Join(w.dir, "wayland-?"))
		control, _ := filepath.Glob(filepath.Join(w.dir, "sway-ipc.*"))
		if len(display) == 0 || len(control) == 0 {
			return false, nil
		}
		w.env = append(w.env, "WAYLAND_DISPLAY="+display[0], "SWAYSOCK="+control[0])
		return true, nil
	})
}

// plugKeyboard keeps an idle keyboard on the seat. Without one, no window has the keyboard's focus.
func (w *Wayland) plugKeyboard() error {
	const anHour = "3600000"
	keyboard, err := w.Launch(exec.Command("wtype", "-s", anHour))
	if err != nil {
		return err
	}
	return keyboard.WaitFor("a keyboard", func() (bool, error) {
		inputs, err := w.output("swaymsg", "--raw", "--type", "get_inputs")
		return err == nil && bytes.Contains(inputs, []byte(`"keyboard"`)), nil // sway may not be listening yet.
	})
}

// Launch starts a command on the compositor and captures its standard error.
// The command's Env holds only additions to the compositor's own environment.
func (w *Wayland) Launch(cmd *exec.Cmd) (*Process, error) {
	p, err := startProcess(cmd, w.env)
	if err == nil {
		w.processes = append(w.processes, p)
	}
	return p, err
}

// output runs a tool to its end, and returns what it printed.
func (w *Wayland) output(name string, args ...string) ([]byte, error) {
	var stdout bytes.Buffer
	cmd := exec.Command(name, args...)
	cmd.Stdout = &stdout
	p, err := startProcess(cmd, w.env)
	if err != nil {
		return nil, err
	}
	defer p.stop()
	status, err := p.Wait()
	if err != nil {
		return nil, err
	}
	if status != 0 {
		return nil, p.withLog(fmt.Errorf("exit status %d", status))
	}
	return stdout.Bytes(), nil
}

// KeepTappingSpace plugs in a keyboard that taps Space once a second, for longer than any wait lasts. Single taps
// are of no use: each would need a keyboard of its own, and sway takes the focus away when one is plugged in.
func (w *Wayland) KeepTappingSpace() error {
	// The game reads a key's position, but wtype numbers keys in the order that it meets their names. So it is first
	// given a name for each earlier position. It only releases those keys, which does nothing.
	var args []string
	for position := KeyEscape; position < KeySpace; position++ {
		args = append(args, "-p", fmt.Sprintf("U%X", '一'+rune(position)))
	}
	args = append(args, slices.Repeat([]string{"-s", "1000", "-k", "space"}, 3*int(Timeout.Seconds()))...)
	_, err := w.Launch(exec.Command("wtype", args...))
	return err
}

// swayNode is a part of sway's tree of outputs, workspaces and windows.
type swayNode struct {
	PID      int
	Focused  bool
	Rect     struct{ X, Y, Width, Height int }
	Nodes    []swayNode
	Floating []swayNode `json:"floating_nodes"`
}

func (n swayNode) focusedWindow() (bounds image.Rectangle) {
	if r := n.Rect; n.Focused && n.PID != 0 {
		return image.Rect(r.X, r.Y, r.X+r.Width, r.Y+r.Height)
	}
	for _, child := range slices.Concat(n.Nodes, n.Floating) {
		bounds = bounds.Union(child.focusedWindow())
	}
	return bounds
}

// Bounds returns where the focused window lies, in points. It is empty if there is none.
func (w *Wayland) Bounds() (image.Rectangle, error) {
	text, err := w.output("swaymsg", "--raw", "--type", "get_tree")
	if err != nil {
		return image.Rectangle{}, err
	}
	var tree swayNode
	err = json.Unmarshal(text, &tree)
	return tree.focusedWindow(), err
}

// Image returns the pixels of an area that is given in points, with (0, 0) as its top left corner.
func (w *Wayland) Image(area image.Rectangle) (*image.RGBA, error) {
	geometry := fmt.Sprintf("%d,%d %dx%d", area.Min.X, area.Min.Y, area.Dx(), area.Dy())
	file, err := w.output("grim", "-l", "0", "-g", geometry, "-")
	if err != nil {
		return nil, err
	}
	decoded, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	picture := image.NewRGBA(decoded.Bounds())
	draw.Draw(picture, picture.Rect, decoded, image.Point{}, draw.Src)
	return picture, nil
}

// RequestClose asks the focused window to close, as its close button would.
func (w *Wayland) RequestClose() error {
	_, err := w.output("swaymsg", "kill")
	return err
}

// Close ends the processes that the compositor started and removes its files.
func (w *Wayland) Close() error {
	for _, process := range slices.Backward(w.processes) {
		process.stop()
	}
	w.processes = nil
	return os.RemoveAll(w.dir)
}
