package server

import (
	"context"
	"sync"
	"time"

	"minofall/internal/online/protocol"
)

// Lease is how long a directory keeps a room after it was last claimed or published. A server
// publishes all of its rooms three times in a lease, so only those of a dead server expire.
const Lease = 6 * time.Second

// Directory says which server has each room. Servers that share one send clients on to each other.
// A server is named by its public URL. The methods may do I/O, and are called from many goroutines,
// never under a room's lock. A server plays on while its directory fails.
type Directory interface {
	// Claim gives a code to a server for a Lease, and reports false if it is taken.
	Claim(ctx context.Context, server, code string) (bool, error)
	// Owner returns the server that has a code, or "" if none has.
	Owner(ctx context.Context, code string) (string, error)
	// Publish describes some of a server's rooms, listed or not, and renews their leases. It claims any
	// code that has expired, and leaves alone one that another server has.
	Publish(ctx context.Context, server string, rooms []protocol.Listing) error
	// Release forgets those of the codes that the server has.
	Release(ctx context.Context, server string, codes []string) error
	// List returns up to protocol.MaxListings rooms whose settings say Listed, in any order.
	List(ctx context.Context) ([]protocol.Listing, error)
	// Check returns an error if any of the other methods would fail.
	Check(ctx context.Context) error
}

// MemoryDirectory is a Directory within one process. Its zero value is empty.
type MemoryDirectory struct {
	mu      sync.Mutex
	entries map[string]entry
}

type entry struct {
	server  string
	listing protocol.Listing
	expires time.Time
}

// find returns a code's entry, unless it has expired.
func (d *MemoryDirectory) find(code string) (entry, bool) {
	e, ok := d.entries[code]
	if !ok || time.Now().After(e.expires) {
		delete(d.entries, code)
		return entry{}, false
	}
	return e, true
}

func (d *MemoryDirectory) put(server string, listing protocol.Listing) {
	if d.entries == nil {
		d.entries = map[string]entry{}
	}
	d.entries[listing.Code] = entry{server, listing, time.Now().Add(Lease)}
}

// Claim implements Directory.
func (d *MemoryDirectory) Claim(_ context.Context, server, code string) (bool, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	_, taken := d.find(code)
	if !taken {
		d.put(server, protocol.Listing{Code: code})
	}
	return !taken, nil
}

// Owner implements Directory.
func (d *MemoryDirectory) Owner(_ context.Context, code string) (string, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	e, _ := d.find(code)
	return e.server, nil
}

// Publish implements Directory.
func (d *MemoryDirectory) Publish(_ context.Context, server string, rooms []protocol.Listing) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, listing := range rooms {
		if e, taken := d.find(listing.Code); !taken || e.server == server {
			d.put(server, listing)
		}
	}
	return nil
}

// Release implements Directory.
func (d *MemoryDirectory) Release(_ context.Context, server string, codes []string) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, code := range codes {
		if d.entries[code].server == server {
			delete(d.entries, code)
		}
	}
	return nil
}

// List implements Directory.
func (d *MemoryDirectory) List(context.Context) ([]protocol.Listing, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	var rooms []protocol.Listing
	for code := range d.entries {
		if e, _ := d.find(code); e.listing.Settings.Listed && len(rooms) < protocol.MaxListings {
			rooms = append(rooms, e.listing)
		}
	}
	return rooms, nil
}

// Check implements Directory.
func (*MemoryDirectory) Check(context.Context) error { return nil }
