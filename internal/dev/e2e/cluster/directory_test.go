//go:build linux

package cluster

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	redigo "github.com/gomodule/redigo/redis"

	"minofall/internal/dev/e2e/proctest"
	"minofall/internal/online/protocol"
	"minofall/internal/online/redis"
	"minofall/internal/online/server"
)

// The second name begins with the first, which must not make it the owner.
const first, second = "ws://127.0.0.1:1", "ws://127.0.0.1:12"

func open(t *testing.T, r *privateRedis) *redis.Directory {
	t.Helper()
	address, err := redis.ParseAddress(r.url)
	must(t, err)
	d, err := redis.Open(t.Context(), address)
	must(t, err)
	t.Cleanup(d.Close)
	return d
}

func listing() protocol.Listing {
	return protocol.Listing{Code: protocol.NewCode(), Host: "Ann", Settings: protocol.DefaultSettings(), Players: 1}
}

func expectOwner(t *testing.T, d server.Directory, code, want string) {
	t.Helper()
	if got, err := d.Owner(t.Context(), code); err != nil || got != want {
		t.Errorf("the owner is %q (%v), want %q", got, err, want)
	}
}

func expectList(t *testing.T, d server.Directory, want ...protocol.Listing) {
	t.Helper()
	if got, err := d.List(t.Context()); err != nil || !slices.Equal(got, want) {
		t.Errorf("the list is %+v (%v), want %+v", got, err, want)
	}
}

func TestOneOfManyClaimsWins(t *testing.T) {
	r := startRedis(t)
	directories := []*redis.Directory{open(t, r), open(t, r)}
	for range 20 {
		const claims = 32
		code, winners := protocol.NewCode(), make(chan string, claims)
		var all sync.WaitGroup
		for i := range claims {
			all.Go(func() {
				name := fmt.Sprint(first, i)
				if won, err := directories[i%2].Claim(t.Context(), name, code); err != nil {
					t.Error(err)
				} else if won {
					winners <- name
				}
			})
		}
		all.Wait()
		if len(winners) != 1 {
			t.Fatalf("%d claims won", len(winners))
		}
		expectOwner(t, directories[0], code, <-winners)
	}
	expectList(t, directories[0])
}

func TestOnlyItsOwnerChangesARoom(t *testing.T) {
	shared := open(t, startRedis(t))
	for _, d := range []server.Directory{shared, new(server.MemoryDirectory)} {
		ctx, room := t.Context(), listing()
		hidden := room
		hidden.Settings.Listed = false
		must(t, d.Publish(ctx, second, []protocol.Listing{room}))
		must(t, d.Publish(ctx, first, []protocol.Listing{hidden}))
		must(t, d.Release(ctx, first, []string{room.Code}))
		expectOwner(t, d, room.Code, second)
		expectList(t, d, room)

		must(t, d.Publish(ctx, second, []protocol.Listing{hidden}))
		expectOwner(t, d, room.Code, second)
		expectList(t, d)
		must(t, d.Release(ctx, second, []string{room.Code}))
		expectOwner(t, d, room.Code, "")
	}
}

func TestTheListIsBoundedAndEveryKeyHasALease(t *testing.T) {
	r := startRedis(t)
	d, rooms := open(t, r), make([]protocol.Listing, server.DefaultLimits().Rooms)
	for i := range rooms {
		rooms[i] = listing()
	}
	must(t, d.Publish(t.Context(), first, rooms))
	expectOwner(t, d, rooms[len(rooms)-1].Code, first)
	if got, err := d.List(t.Context()); err != nil || len(got) != protocol.MaxListings {
		t.Errorf("%d rooms are listed (%v), want %d", len(got), err, protocol.MaxListings)
	}
	claimed := protocol.NewCode()
	_, err := d.Claim(t.Context(), first, claimed)
	must(t, err)
	for _, key := range []string{"minofall:listed", "minofall:room:" + rooms[0].Code, "minofall:room:" + claimed} {
		left, err := redigo.Int64(r.do(t, "PTTL", key), nil)
		if err != nil || left <= 0 || left > server.Lease.Milliseconds() {
			t.Errorf("%s has %d ms left (%v)", key, left, err)
		}
	}
	proctest.Await(t, "Redis is empty", func() bool { return r.do(t, "DBSIZE") == int64(0) })
}

func TestDamagedEntriesAreLeftOutAndWrittenAgain(t *testing.T) {
	r := startRedis(t)
	d, good, bad := open(t, r), listing(), listing()
	key := "minofall:room:" + bad.Code
	text := func(room protocol.Listing) string {
		fields, err := json.Marshal(room)
		must(t, err)
		return string(fields)
	}
	publish := func() {
		must(t, d.Publish(t.Context(), first, []protocol.Listing{good, bad}))
		if rooms, err := d.List(t.Context()); err != nil || len(rooms) != 2 {
			t.Fatalf("the list is %+v (%v), want both rooms", rooms, err)
		}
	}
	for _, damage := range [][2]string{
		{"SET", "nonsense"}, {"SET", first + " {"}, {"SET", first + " " + text(good)},
		{"SET", "ftp://127.0.0.1 " + text(bad)},
		{"SET", first + " " + text(bad) + strings.Repeat(" ", 1<<20)}, {"LPUSH", "another type"},
	} {
		publish()
		r.do(t, "DEL", key)
		r.do(t, damage[0], key, damage[1])
		expectList(t, d, good)
		if owner, err := d.Owner(t.Context(), bad.Code); err == nil {
			t.Errorf("%.40q gives the owner %q", damage[1], owner)
		}
	}
	publish()
	r.do(t, "SET", key, first+" "+strings.Replace(text(bad), "Ann", `\u001b[2J`, 1))
	expectList(t, d, good)
	r.do(t, "SET", "minofall:listed", "another type")
	publish()
}
