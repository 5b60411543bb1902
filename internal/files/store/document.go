package store

import (
	"bytes"
	"encoding/json"
	"path/filepath"
	"sync/atomic"

	"minofall/internal/base/disk"
)

// format is how a document's contents are stored. The zero T is what an absent file holds.
type format[T any] struct {
	maxBytes int64
	// decode returns disk.ErrNewer for a newer version's file, and any other error for a damaged one.
	decode func(data []byte, into *T) error
	encode func(*T) ([]byte, error)
	// tidy, if set, brings the contents within their limits. It runs after reading and after changes.
	tidy func(*T)
	// appendOnly says that changes only add to the end. Appending often works even on a full disk.
	appendOnly bool
	// private says that the file holds a secret, which other users may not read.
	private bool
}

// document is a file that several copies of the game may change. A change is kept as a function until it is on disk,
// and is applied to the file as it then stands. So no copy undoes another's changes, and a failed write can be retried.
type document[T any] struct {
	format[T]
	path   string
	writer *disk.Writer

	// latest is nil until the file has been read. What it points to never changes.
	latest atomic.Pointer[T]
	// requested says that get has been called.
	requested bool

	// Only the writer's tasks use the fields below.
	changes []func(*T)
	// state is what the last read found, and lastGood is the file as it was last read or written.
	state    disk.State
	lastGood []byte
	// failure is why the last write failed, or nil.
	failure error
}

func newDocument[T any](writer *disk.Writer, path string, f format[T]) *document[T] {
	if f.tidy == nil {
		f.tidy = func(*T) {}
	}
	return &document[T]{format: f, path: path, writer: writer}
}

// get returns the contents, or nil until they have been read. The first call queues that reading.
func (d *document[T]) get() *T {
	if !d.requested {
		d.requested = true
		d.writer.Enqueue(d.sync)
	}
	return d.latest.Load()
}

// change queues a change, and its write.
func (d *document[T]) change(apply func(*T)) {
	d.writer.Enqueue(func() { d.commit(apply) })
}

// commit is change for one of the writer's tasks.
func (d *document[T]) commit(apply func(*T)) {
	d.changes = append(d.changes, apply)
	d.sync()
}

// sync reads the file, and writes it back with any changes.
func (d *document[T]) sync() { disk.WithLock(filepath.Dir(d.path), d.syncLocked) }

// syncLocked is sync for a caller that holds the folder's lock.
func (d *document[T]) syncLocked() {
	contents := d.read()
	if d.state == disk.Absent && d.lastGood != nil {
		// The file was deleted or damaged while the game ran, so the next write brings it back.
		_ = d.decode(d.lastGood, contents) // these bytes were sound before
	}
	d.merge(contents)
	d.publish(contents)
}

// read returns what the file holds, which is nothing unless the state is then disk.Loaded.
func (d *document[T]) read() *T {
	contents := new(T)
	d.state = d.writer.Load(d.path, d.maxBytes, func(data []byte) error {
		var decoded T
		if err := d.decode(data, &decoded); err != nil {
			return err
		}
		contents, d.lastGood = &decoded, data
		return nil
	})
	return contents
}

// merge applies the changes to what read returned, and writes the result if the file may be replaced.
func (d *document[T]) merge(contents *T) {
	d.tidy(contents)
	for _, apply := range d.changes {
		apply(contents)
	}
	d.tidy(contents)
	if d.state.Writable() && len(d.changes) > 0 {
		d.write(contents)
	}
}

// write stores contents that include every change.
func (d *document[T]) write(contents *T) {
	data, err := d.encode(contents)
	switch {
	case err != nil:
	case d.appendOnly && d.state == disk.Loaded:
		err = disk.Append(d.path, data[len(d.lastGood):])
	case d.private:
		err = disk.ReplacePrivate(d.path, data)
	default:
		err = disk.Replace(d.path, data)
	}
	if !d.writer.CheckWrite(d.path, err) {
		d.failure = disk.FileError(d.path, err)
		return
	}
	d.changes, d.lastGood, d.failure = nil, data, nil
}

// publish makes these the contents that the screens see.
func (d *document[T]) publish(contents *T) {
	d.latest.Store(contents)
	d.writer.Wake()
}

// waiting reports whether there are changes still to be written. Those to a newer version's file never will be.
func (d *document[T]) waiting() bool { return len(d.changes) > 0 && d.state != disk.Newer }

// retry writes any changes that are waiting.
func (d *document[T]) retry() {
	if d.waiting() {
		d.sync()
	}
}

func (d *document[T]) lastFailure() error { return d.failure }

// jsonVersion is the "format" of every JSON document but the records.
const jsonVersion = 1

// versioned starts each of those documents.
type versioned struct {
	Format int `json:"format"`
}

func (v *versioned) stamp() { v.Format = jsonVersion }

// jsonContents is a pointer to a struct that embeds versioned.
type jsonContents[T any] interface {
	*T
	stamp()
	tidy()
}

// jsonFormat returns the format of such a struct. An indent suits a file that is small enough for people to read.
func jsonFormat[T any, P jsonContents[T]](maxBytes int64, indent string) format[T] {
	return format[T]{
		maxBytes: maxBytes,
		decode:   decodeVersioned[T],
		encode: func(contents *T) ([]byte, error) {
			P(contents).stamp()
			var text bytes.Buffer
			encoder := json.NewEncoder(&text)
			encoder.SetIndent("", indent)
			err := encoder.Encode(contents)
			return text.Bytes(), err
		},
		tidy: func(contents *T) { P(contents).tidy() },
	}
}

func decodeVersioned[T any](data []byte, into *T) error {
	data = disk.DecodeText(data)
	// The version is read by itself, since a newer file's other keys may mean anything.
	var head versioned
	err := json.Unmarshal(data, &head)
	switch {
	case head.Format > jsonVersion:
		return disk.ErrNewer
	case err != nil || head.Format != jsonVersion:
		return disk.ErrDamaged
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields() // or the next write would drop whatever is under a misspelt key
	return decoder.Decode(into)
}
