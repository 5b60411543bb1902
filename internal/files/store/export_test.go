package store

import "context"

// FillDisk simulates a full disk: half a frame of the journal is written, and the next write fails.
func (a *Autosave) FillDisk() {
	a.store.writer.Enqueue(func() {
		n, _ := a.file.Write([]byte{9, 0})
		a.written += n
		_ = a.file.Close()
	})
}

// OnClose calls f once Close has told the background work to stop.
func (s *Store) OnClose(f func()) { context.AfterFunc(s.ctx, f) }
