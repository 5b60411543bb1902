package store

import (
	"bytes"
	"image"
	"image/png"
	"path/filepath"
	"time"
)

// SaveScreenshot writes a picture as a PNG, and returns the folder that it goes to.
func (s *Store) SaveScreenshot(picture image.Image, taken time.Time) string {
	s.reading.Go(func() {
		var file bytes.Buffer
		err := png.Encode(&file, picture)
		s.queue.add(func() {
			locked(s.Data, func() {
				path := freePath(filepath.Join(s.screenshots(), taken.Format("2006-01-02_15-04-05")+".png"))
				if err == nil {
					err = replaceFile(path, file.Bytes())
				}
				s.wrote(path, err)
			})
		})
	})
	return s.screenshots()
}
