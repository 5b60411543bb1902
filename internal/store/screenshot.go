package store

import (
	"bytes"
	"image"
	"image/png"
	"path/filepath"
	"time"
)

// SaveScreenshot writes a picture as a PNG.
func (s *Store) SaveScreenshot(picture image.Image, taken time.Time) {
	s.reading.Go(func() {
		var file bytes.Buffer
		err := png.Encode(&file, picture)
		s.queue.add(func() {
			locked(s.Data, func() {
				path := freePath(filepath.Join(s.screenshots(), taken.Format("2006-01-02_15-04-05")+".png"))
				if err == nil {
					err = replaceFile(path, file.Bytes())
				}
				if s.wrote(path, err) {
					s.screenshot.Store(&path)
					s.wake()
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
