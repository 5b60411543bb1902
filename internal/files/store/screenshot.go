package store

import (
	"bytes"
	"image"
	"image/png"
	"path/filepath"
	"time"

	"minofall/internal/base/disk"
)

// SaveScreenshot writes a picture as a PNG, in the background.
func (s *Store) SaveScreenshot(picture image.Image, taken time.Time) {
	s.background(func() {
		var file bytes.Buffer
		err := png.Encode(&file, picture)
		s.writer.Enqueue(func() {
			disk.WithLock(s.dirs.Data, func() {
				path := disk.FreePath(filepath.Join(s.dirs.Screenshots(), taken.Format(nameTimeLayout)+".png"))
				if err == nil {
					err = disk.Replace(path, file.Bytes())
				}
				if s.writer.CheckWrite(path, err) {
					s.screenshot.Store(&path)
					s.writer.Wake()
				}
			})
		})
	})
}

// SavedScreenshot returns the folder of a screenshot that has been written since the last call, or "".
func (s *Store) SavedScreenshot() string {
	if path := s.screenshot.Swap(nil); path != nil {
		return filepath.Dir(*path)
	}
	return ""
}
