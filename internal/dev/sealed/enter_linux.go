package sealed

import (
	"flag"
	"net"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

// outerNamespace is set for a test's second run, to the network namespace of its first.
const outerNamespace = "MINOFALL_TEST_OUTER_NAMESPACE"

// Enter reports whether the test is in an empty network namespace of its own. If not, it makes the test parallel
// and runs it again in one, and the caller returns. It skips the test where namespaces cannot be made.
func Enter(t *testing.T) bool {
	t.Helper()
	ours, err := os.Readlink("/proc/self/ns/net")
	if err != nil {
		t.Skip("there are no network namespaces:", err)
	}
	if outer := os.Getenv(outerNamespace); outer != "" {
		if addresses, err := net.InterfaceAddrs(); outer == ours || err != nil || len(addresses) > 0 {
			t.Fatal("the test has no empty namespace of its own")
		}
		return true
	}
	t.Parallel()
	again := exec.CommandContext(t.Context(), os.Args[0], argumentsFor(t)...)
	again.Env = append(os.Environ(),
		outerNamespace+"="+ours, "PATH="+os.Getenv("PATH")+":/usr/sbin:/sbin", "TMPDIR="+t.TempDir())
	again.SysProcAttr = &syscall.SysProcAttr{
		// However the first process of a PID namespace ends, the kernel ends all the others.
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNET | syscall.CLONE_NEWPID,
		Pdeathsig:   syscall.SIGKILL,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
	}
	switch out, err := again.CombinedOutput(); {
	case again.ProcessState == nil:
		t.Skip("a network namespace cannot be made here:", err)
	case err != nil:
		t.Errorf("%v\n%s", err, out)
	case !strings.Contains(string(out), "--- PASS: "+t.Name()+" "):
		t.Skipf("%s", out)
	}
	return false
}

// argumentsFor returns the arguments that run only this test or subtest, with the package's own flags.
func argumentsFor(t *testing.T) []string {
	only := "^" + strings.ReplaceAll(regexp.QuoteMeta(t.Name()), "/", "$/^") + "$"
	args := []string{"-test.v", "-test.run=" + only}
	flag.Visit(func(f *flag.Flag) {
		if !strings.HasPrefix(f.Name, "test.") {
			args = append(args, "-"+f.Name+"="+f.Value.String())
		}
	})
	return args
}
