package cli_test

import (
	"strings"
	"testing"
)

func TestServeSaysInOneLineWhatIsWrong(t *testing.T) {
	for _, c := range []struct {
		args, cause string
		status      int
	}{
		{"--listen nowhere", "--listen", 2},
		{"--public ftp://example.org", "--public", 2},
		{"--trusted-proxy proxy", "--trusted-proxy", 2},
		{"--max-rooms 0", "--max-rooms", 2},
		{"--tls-cert missing.pem", "--tls-key", 2},
		{"--tls-cert missing.pem --tls-key missing.key", "missing.pem", 1},
	} {
		o := call(t, "", strings.Fields("serve --listen 127.0.0.1:0 "+c.args)...)
		if o.status != c.status || !strings.Contains(o.stderr, c.cause) ||
			strings.Count(o.stderr, "\n") != 1 || o.stdout != "" {
			t.Errorf("%s: %+v", c.args, o)
		}
	}
}
