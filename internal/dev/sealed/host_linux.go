package sealed

import (
	"net"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

// Host is one computer or router. A socket or a process belongs to the host on which it was made.
type Host struct {
	t         *testing.T
	namespace *os.File
}

// Here returns the host that the calling goroutine is on. The test must have passed [Enter].
func Here(t *testing.T) Host {
	t.Helper()
	h := current(t)
	t.Cleanup(func() { _ = h.namespace.Close() })
	return h
}

func current(t *testing.T) Host {
	t.Helper()
	if os.Getenv(outerNamespace) == "" {
		t.Fatal("the test is on the machine's own network: call Enter first")
	}
	namespace, err := os.Open("/proc/thread-self/ns/net")
	if err != nil {
		t.Fatal(err)
	}
	return Host{t, namespace}
}

// NewHost makes a host that has only loopback.
func NewHost(t *testing.T) (h Host) {
	t.Helper()
	Here(t).Do(func() {
		if err := unix.Unshare(unix.CLONE_NEWNET); err != nil {
			t.Skip("a second network namespace cannot be made:", err)
		}
		h = Here(t)
	})
	h.IP("link set dev lo up")
	return h
}

// Move puts the calling goroutine on the host. Goroutines that it starts are on the test's first host.
func (h Host) Move() {
	h.t.Helper()
	runtime.LockOSThread() // a namespace belongs to a thread, which no other goroutine may now use
	if err := unix.Setns(int(h.namespace.Fd()), unix.CLONE_NEWNET); err != nil {
		h.t.Fatal(err)
	}
}

// Do calls a function on the host, and comes back.
func (h Host) Do(f func()) {
	h.t.Helper()
	before := current(h.t)
	defer before.namespace.Close()
	h.Move()
	defer func() {
		before.Move()
		runtime.UnlockOSThread() // once for each Move
		runtime.UnlockOSThread()
	}()
	f()
}

// Run runs a program on the host, and returns all that it printed.
func (h Host) Run(program string, args ...string) (string, error) {
	return h.run(exec.CommandContext(h.t.Context(), program, args...))
}

func (h Host) run(cmd *exec.Cmd) (output string, err error) {
	h.Do(func() {
		var printed []byte
		printed, err = cmd.CombinedOutput()
		output = string(printed)
	})
	return output, err
}

// IP runs commands of the ip program, such as "link set dev lo up". It skips the test if the system cannot.
func (h Host) IP(commands ...string) {
	h.t.Helper()
	h.ip(nil, commands...)
}

func (h Host) ip(files []*os.File, commands ...string) {
	h.t.Helper()
	cmd := exec.CommandContext(h.t.Context(), "ip", "-batch", "-")
	cmd.Stdin, cmd.ExtraFiles = strings.NewReader(strings.Join(commands, "\n")+"\n"), files
	if out, err := h.run(cmd); err != nil {
		h.t.Skipf("the namespace's network cannot be set up: ip %q: %v: %s", commands, err, out)
	}
}

// Wire lays a cable from a new device on this host to a new one on another, and brings both up.
func (h Host) Wire(device string, far Host, farDevice string) {
	h.t.Helper()
	const firstExtraFile = "/proc/self/fd/3"
	h.ip([]*os.File{far.namespace},
		"link add name "+device+" type veth peer name "+farDevice+" netns "+firstExtraFile,
		"link set dev "+device+" up")
	far.IP("link set dev " + farDevice + " up")
}

// IsRunning reports whether a device passes packets, which it may not for a second after it comes up.
func (h Host) IsRunning(device string) (running bool) {
	h.Do(func() {
		found, err := net.InterfaceByName(device)
		running = err == nil && found.Flags&net.FlagRunning != 0
	})
	return running
}

// Firewall runs a script of nftables. It skips the test if the system has none.
func (h Host) Firewall(script string) {
	h.t.Helper()
	cmd := exec.CommandContext(h.t.Context(), "nft", "-f", "-")
	cmd.Stdin = strings.NewReader(script + "\n")
	out, err := h.run(cmd)
	if err == nil {
		return
	}
	if _, err := h.Run("nft", "list", "ruleset"); err != nil {
		h.t.Skip("nftables, which make test-discovery installs, cannot be used:", err)
	}
	h.t.Fatalf("nft: %v: %s", err, out)
}
