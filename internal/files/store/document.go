package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path/filepath"
	"sync/atomic"

	"minofall/internal/base/disk"
)

// versioned starts every document.
type versioned struct {
	Format int `json:"format"`
}

func (v *versioned) format() *int { return &v.Format }

// contents is a pointer to what a document holds.
type contents[T any] interface {
	*T
	format() *int
	// tidy runs after reading and after changes. It brings the contents within their limits.
	tidy()
}

// document is a JSON file that several copies of the game may change. A change is kept as a function
// until it is on disk, and is applied to the file as it then stands, so no copy undoes another's.
type document[T any, P contents[T]] struct {
	path      string
	version   int
	megabytes int64
	// indent is for a file that is small enough for people to read.
	indent string
	writer *disk.Writer

	// latest is nil until the file has been read. What it points to never changes.
	latest atomic.Pointer[T]
	// requested says that get has been called.
	requested bool

	// Only the writer's jobs use these.
	unsaved []func(P)
	failure error
}

// get returns the contents, or nil until they have been read. The first call starts that, off the frame's path.
func (d *document[T, P]) get() *T {
	if !d.requested {
		d.requested = true
		d.writer.Enqueue(d.sync)
	}
	return d.latest.Load()
}

// change applies a change and saves it, off the frame's path.
func (d *document[T, P]) change(apply func(P)) {
	d.writer.Enqueue(func() { d.commit(apply) })
}

// commit is change for one of the writer's jobs.
func (d *document[T, P]) commit(apply func(P)) {
	d.unsaved = append(d.unsaved, apply)
	disk.WithLock(filepath.Dir(d.path), d.sync)
}

// sync reads the file, and writes it back with any changes. The folder must be locked if there are some.
func (d *document[T, P]) sync() {
	held, writable := d.read()
	held.tidy()
	for _, apply := range d.unsaved {
		apply(held)
	}
	held.tidy()
	if writable && len(d.unsaved) > 0 {
		d.write(held)
	}
	d.latest.Store(held)
	d.writer.Wake()
}

// read returns what the file holds, and whether it may be written. It sets a damaged file aside.
func (d *document[T, P]) read() (held P, writable bool) {
	data, err := disk.ReadAtMost(d.path, d.megabytes<<20, fmt.Errorf("the file is over the limit of %d MB", d.megabytes))
	if disk.IsMissing(d.path, err) {
		return new(T), true
	}
	if err != nil {
		d.writer.ReportUnreadable(d.path, err)
		return new(T), false
	}
	// The version is read by itself, since a newer file's other keys may mean anything.
	var head versioned
	data, held = disk.DecodeText(data), new(T)
	switch err := json.Unmarshal(data, &head); {
	case head.Format > d.version:
		d.writer.Report(disk.TooNew, filepath.Base(d.path))
		return new(T), false
	case err != nil || head.Format != d.version || json.Unmarshal(data, held) != nil:
		return new(T), d.writer.SetAside(d.path)
	}
	return held, true
}

func (d *document[T, P]) write(held P) {
	*held.format() = d.version
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetIndent("", d.indent)
	err := encoder.Encode(held)
	if err == nil {
		err = disk.Replace(d.path, text.Bytes())
	}
	if d.writer.CheckWrite(d.path, err) {
		d.unsaved, d.failure = nil, nil
	} else {
		d.failure = disk.FileError(d.path, err)
	}
}

// close tries a failed write once more, and says why it still fails.
func (d *document[T, P]) close() error {
	d.writer.Do(func() {
		if len(d.unsaved) > 0 {
			disk.WithLock(filepath.Dir(d.path), d.sync)
		}
	})
	return d.failure
}
