//go:build linux

package cluster

import (
	"encoding/json"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	redigo "github.com/gomodule/redigo/redis"

	"minofall/internal/dev/e2e/proctest"
	"minofall/internal/online/protocol"
	"minofall/internal/online/redis"
)

// awaitHealth waits for a status. A server that plays on always answers 200.
func (n *node) awaitHealth(t *testing.T, status, directory string) {
	t.Helper()
	proctest.Await(t, n.url+" is "+status, func() bool {
		url := "http" + strings.TrimPrefix(n.url, "ws") + "/healthz"
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, url, http.NoBody)
		must(t, err)
		response, err := http.DefaultClient.Do(request)
		must(t, err)
		defer func() { _ = response.Body.Close() }()
		var health struct{ Status, Directory string }
		must(t, json.NewDecoder(response.Body).Decode(&health))
		return response.StatusCode == http.StatusOK && health.Status == status && health.Directory == directory
	})
}

func TestServersFollowRedisToANewPrimary(t *testing.T) {
	old := startRedis(t)
	busy, empty := startPair(t, old)
	ann := host(t, busy, "Ann")
	empty.awaitList(t, ann)

	old.do(t, "REPLICAOF", "127.0.0.1", freePort(t))
	busy.awaitHealth(t, "degraded", "failing")
	empty.awaitHealth(t, "degraded", "failing")
	if log := empty.Stderr(); !strings.Contains(log, "READONLY") {
		t.Errorf("the log is %s", log)
	}

	// The replica keeps its connections, while new ones reach another Redis, as when a name is repointed.
	old.do(t, "CONFIG", "SET", "port", freePort(t))
	primary := startRedisOn(t, old.port)
	proctest.Await(t, "the new primary has the room", func() bool {
		return primary.do(t, "EXISTS", "minofall:room:"+ann.invite().Code) == int64(1)
	})
	busy.awaitHealth(t, "ok", "ok")
	empty.awaitHealth(t, "ok", "ok")
	join(t, empty, "Bob", ann).joined(t)
}

// neededCommands is what the manual says that a user must be allowed.
const neededCommands = "EVAL TIME GETRANGE SET DEL PTTL PEXPIRE ZADD ZREM ZREMRANGEBYSCORE ZREVRANGEBYSCORE SELECT"

// addUser allows only the needed commands and keys, then applies more rules, and returns the user's URL.
func (r *privateRedis) addUser(t *testing.T, rules ...any) string {
	t.Helper()
	args := []any{"SETUSER", "game", "reset", "on", ">" + password, "~minofall:*"}
	for command := range strings.FieldsSeq(neededCommands) {
		args = append(args, "+"+command)
	}
	r.do(t, "ACL", append(args, rules...)...)
	return "redis://game:" + escapedPassword + "@127.0.0.1:" + r.port + "/1"
}

func TestWhatAUserOfRedisLacksIsNamed(t *testing.T) {
	r := startRedis(t)
	lacks := map[string]string{"resetkeys": "minofall:*"}
	for command := range strings.FieldsSeq(neededCommands) {
		lacks["-"+command] = command
	}
	for rule, want := range lacks {
		address, err := redis.ParseAddress(r.addUser(t, rule))
		must(t, err)
		_, err = redis.Open(t.Context(), address)
		if err == nil || !strings.Contains(err.Error()+" ", " "+want+" ") {
			t.Errorf("%s gives %v, want it to name %s", rule, err, want)
		}
		t.Log(err)
	}
}

func TestTheNeededCommandsAreEnoughUntilOneIsTakenAway(t *testing.T) {
	r := startRedis(t)
	url := r.addUser(t)
	a, b := startServer(t, *serverBinary, url), startServer(t, *gameBinary, url)
	ann := host(t, a, "Ann")
	b.awaitList(t, ann)
	join(t, b, "Bob", ann).joined(t)

	r.do(t, "ACL", "SETUSER", "game", "-GETRANGE")
	a.awaitHealth(t, "degraded", "failing")
	if log := a.Stderr(); !strings.Contains(log, "GETRANGE") {
		t.Errorf("the log is %s", log)
	}
	r.do(t, "ACL", "SETUSER", "game", "+GETRANGE")
	a.awaitHealth(t, "ok", "ok")
	b.awaitList(t, ann)
}

// MONITOR shows each script's keys, and then the commands that it gives.
func TestScriptsDeclareTheirKeys(t *testing.T) {
	r := startRedis(t)
	monitor, err := redigo.DialURLContext(t.Context(), r.url)
	must(t, err)
	defer func() { _ = monitor.Close() }()
	_, err = monitor.Do("MONITOR")
	must(t, err)

	d, room := open(t, r), listing()
	_, err = d.Claim(t.Context(), first, room.Code)
	must(t, err)
	must(t, d.Publish(t.Context(), first, []protocol.Listing{room}))
	expectOwner(t, d, room.Code, first)
	expectList(t, d, room)
	must(t, d.Release(t.Context(), first, []string{room.Code}))
	r.do(t, "ECHO", "the end")

	keys, used := regexp.MustCompile(`"minofall:[^"]*"`), 0
	for declared := []string(nil); ; {
		line, err := redigo.String(monitor.Receive())
		must(t, err)
		switch named := keys.FindAllString(line, -1); {
		case strings.Contains(line, `"EVAL"`):
			declared = named
		case len(named) > 0 && !slices.Contains(declared, named[0]):
			t.Fatalf("%s uses a key that is not among %s", line, declared)
		case len(named) > 0:
			used++
		case strings.Contains(line, `"ECHO"`) && used == 0:
			t.Fatal("no key was used")
		case strings.Contains(line, `"ECHO"`):
			return
		}
	}
}
