package store

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"path/filepath"
	"time"

	"minofall/internal/base/disk"
)

// SaveScreenshot writes a picture as a PNG, in the background.
func (s *Store) SaveScreenshot(picture image.Image, taken time.Time) {
	dir := s.dirs.Screenshots()
	s.screenshot = disk.StartJob(s.writer, func(context.Context) (string, error) {
		var file bytes.Buffer
		err := png.Encode(&file, picture)
		s.writer.Do(func() {
			disk.WithLock(s.dirs.Data, func() {
				path := disk.FreePath(filepath.Join(dir, taken.Format(nameTimeLayout)+".png"))
				if err == nil {
					err = disk.Replace(path, file.Bytes())
				}
				s.writer.CheckWrite(path, err)
			})
		})
		return dir, err
	})
}

// SavedScreenshot returns the folder of the latest screenshot if that has been written since the last call, or "".
func (s *Store) SavedScreenshot() string {
	if saved, done := s.screenshot.Take(); done && saved.Err == nil {
		return saved.Value
	}
	return ""
}
