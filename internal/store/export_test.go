package store

// FillDisk acts as a disk that takes half a frame of the journal, and fails the next write.
func (a *Autosave) FillDisk() {
	a.store.queue.add(func() {
		_, _ = a.file.Write([]byte{9, 0})
		_ = a.file.Close()
	})
}
