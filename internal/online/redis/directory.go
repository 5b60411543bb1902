// Package redis keeps the directory of rooms in Redis or Valkey, so that several servers share it.
//
// Redis holds only leases on what the servers know, so losing all of it loses nothing: each server
// writes its rooms again at its next renewal. What is read from it is checked like any other input.
package redis

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/gomodule/redigo/redis"

	"minofall/internal/online/protocol"
	"minofall/internal/online/server"
)

const (
	leaseMillis = int(server.Lease / time.Millisecond)
	// maxEntryBytes has room for the longest address and the longest names, all escaped.
	maxEntryBytes = 2048
	// batch is the most rooms in one script, since Redis serves nobody else while it runs.
	batch = 250
)

var errDamaged = errors.New("the directory's entry for a room is damaged")

// Directory is a [server.Directory] in Redis. Any goroutine may use it.
type Directory struct {
	pool *redis.Pool
	// refusals counts the scripts that Redis has refused. A connection from before the latest is not used again.
	refusals atomic.Int64
}

// Check implements [server.Directory].
func (d *Directory) Check(ctx context.Context) error {
	_, err := d.run(ctx, probeScript, []string{"probe"})
	return err
}

// Claim implements [server.Directory].
func (d *Directory) Claim(ctx context.Context, owner, code string) (bool, error) {
	return redis.Bool(d.run(ctx, claimScript, []string{code}, encode(owner, protocol.Listing{Code: code})))
}

// Owner implements [server.Directory].
func (d *Directory) Owner(ctx context.Context, code string) (string, error) {
	entries, err := d.entries(ctx, []string{code})
	if err != nil || entries[0] == "" {
		return "", err
	}
	owner, _, err := decode(code, entries[0])
	return owner, err
}

// entries returns an entry for each code, which is empty if the code is free.
func (d *Directory) entries(ctx context.Context, codes []string) ([]string, error) {
	entries, err := redis.Strings(d.run(ctx, entriesScript, codes))
	if err == nil && len(entries) != len(codes) {
		return nil, errDamaged
	}
	return entries, err
}

// Publish implements [server.Directory].
func (d *Directory) Publish(ctx context.Context, owner string, rooms []protocol.Listing) error {
	for some := range slices.Chunk(rooms, batch) {
		var codes []string
		args := []any{owner}
		for _, room := range some {
			codes = append(codes, room.Code)
			args = append(args, room.Code, encode(owner, room), room.Settings.Listed)
		}
		if _, err := d.run(ctx, publishScript, codes, args...); err != nil {
			return err
		}
	}
	return nil
}

// Release implements [server.Directory].
func (d *Directory) Release(ctx context.Context, owner string, codes []string) error {
	for some := range slices.Chunk(codes, batch) {
		if _, err := d.run(ctx, releaseScript, some, redis.Args{owner}.AddFlat(some)...); err != nil {
			return err
		}
	}
	return nil
}

// List implements [server.Directory]. A damaged entry is left out, and does not hide the others.
func (d *Directory) List(ctx context.Context) ([]protocol.Listing, error) {
	// It takes two scripts, since each must name its keys before it runs.
	codes, err := redis.Strings(d.run(ctx, listScript, nil, protocol.MaxListings))
	if err != nil || len(codes) == 0 {
		return nil, err
	}
	entries, err := d.entries(ctx, codes)
	var rooms []protocol.Listing
	for i, entry := range entries {
		if _, room, err := decode(codes[i], entry); err == nil && room.Settings.Listed && room.Check() == nil {
			rooms = append(rooms, room)
		}
	}
	return rooms, err
}

func encode(owner string, room protocol.Listing) string {
	listing, _ := json.Marshal(room) // it holds no type that JSON cannot write
	return owner + " " + string(listing)
}

// decode leaves the listing's fields unchecked, since a room that is only claimed has just its code.
func decode(code, entry string) (owner string, room protocol.Listing, err error) {
	owner, listing, _ := strings.Cut(entry, " ")
	if len(entry) > maxEntryBytes || json.Unmarshal([]byte(listing), &room) != nil || room.Code != code {
		return "", protocol.Listing{}, errDamaged
	}
	owner, err = protocol.ParseServer(owner)
	if err != nil {
		return "", protocol.Listing{}, fmt.Errorf("%w: %w", errDamaged, err)
	}
	return owner, room, nil
}
