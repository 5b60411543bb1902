//go:build linux

package cluster

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// nginxConfig takes a port and a location. It keeps nginx in one process, and within its own folder.
const nginxConfig = `
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path temp;
    proxy_temp_path temp;
    fastcgi_temp_path temp;
    uwsgi_temp_path temp;
    scgi_temp_path temp;
    server {
        listen 127.0.0.1:%s;
        %s
    }
}
`

func startNginx(t *testing.T, port, location string) {
	t.Helper()
	program, err := exec.LookPath("nginx")
	if err != nil {
		program = "/usr/sbin/nginx" // which only root has in PATH
	}
	dir := t.TempDir()
	config := filepath.Join(dir, "nginx.conf")
	must(t, os.WriteFile(config, fmt.Appendf(nil, nginxConfig, port, location), 0o600))
	p := start(t, nil, program, "-p", dir, "-c", config, "-e", "stderr")
	p.Await("nginx listens", func() bool {
		c, err := new(net.Dialer).DialContext(t.Context(), "tcp", "127.0.0.1:"+port)
		if err == nil {
			must(t, c.Close())
		}
		return err == nil
	})
}

// manualsLocation returns the manual's example for nginx, with another location and another server.
func manualsLocation(t *testing.T, path, upstream string) string {
	t.Helper()
	page, err := os.ReadFile("../../../../docs/server.md")
	must(t, err)
	example := regexp.MustCompile(`location / (\{[^}]*\})`).FindSubmatch(page)
	if example == nil {
		t.Fatal("the manual has no example for nginx")
	}
	return "location " + path + " " + strings.Replace(string(example[1]), "http://127.0.0.1:47470", upstream, 1)
}

func TestAMatchThroughNginx(t *testing.T) {
	for name, c := range map[string]struct{ location, upstreamPath string }{
		"a whole host":           {"/", ""},
		"a path":                 {"/blocks/", ""},
		"a path that is removed": {"/blocks/", "/"},
		"a path with no slash":   {"/blocks", ""},
	} {
		t.Run(name, func(t *testing.T) {
			begin(t)
			port := freePort(t)
			public := "ws://127.0.0.1:" + port + c.location
			behind := serving(t, start(t, nil, *serverBinary,
				"--listen=127.0.0.1:0", "--public", public, "--trusted-proxy=127.0.0.1"))
			upstream := "http" + strings.TrimPrefix(behind.url, "ws") + c.upstreamPath
			startNginx(t, port, manualsLocation(t, c.location, upstream))

			proxy := &node{url: strings.TrimSuffix(public, "/")}
			ann := host(t, proxy, "Ann")
			proxy.awaitList(t, ann)
			if got := ann.invite().Server; got != proxy.url {
				t.Errorf("the invite names %s, want %s", got, proxy.url)
			}
			startDuel(t, ann, join(t, proxy, "Bob", ann)).finish(t)
		})
	}
}
