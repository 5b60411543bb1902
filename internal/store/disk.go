package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// replaceFile leaves either the old file or the new one, whenever the power goes.
// The caller must be the only writer, by holding its slot or the folder's lock.
func replaceFile(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // people link their settings from elsewhere
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	temporary := filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".new")
	file, err := os.Create(temporary)
	if err != nil {
		return err
	}
	if old, err := os.Stat(path); err == nil {
		_ = file.Chmod(old.Mode().Perm() | 0o200) // a private file stays private, where the disk has modes
	}
	_, err = file.Write(data)
	if err = cmp.Or(err, file.Sync(), file.Close()); err == nil {
		err = move(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary) // it may be what fills the disk
	}
	return err
}

// move renames a file and makes the new name last.
func move(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	if dir, err := os.Open(filepath.Dir(to)); err == nil {
		_ = dir.Sync() // not every system can sync a folder
		_ = dir.Close()
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// isMissing is also true where the folder itself cannot exist.
func isMissing(path string, err error) bool {
	return errors.Is(err, fs.ErrNotExist) || (err != nil && !exists(path))
}

// numbered returns path, path-2, path-3 and so on.
func numbered(path string, n int) string {
	if n == 1 {
		return path
	}
	ext := filepath.Ext(path)
	return fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, ext), n, ext)
}

// freePath returns the first numbered form of a path that is not taken.
func freePath(path string) string {
	n := 1
	for exists(numbered(path, n)) {
		n++
	}
	return numbered(path, n)
}

// briefly is an error for one line on screen: the file's bare name and the cause.
func briefly(path string, err error) string {
	return filepath.Base(path) + ": " + strings.TrimPrefix(Cause(err).Error(), path+": ")
}

// setAside moves a damaged file out of the way, tells the player, and reports whether it could.
func (s *Store) setAside(path string) bool {
	aside := freePath(path + ".damaged")
	if !s.wrote(path, move(path, aside)) {
		return false
	}
	s.report(SetAside, filepath.Base(aside))
	return true
}

// locked runs a read, change and write while no other copy of the game does so in
// the same folder. Where locks do not work, or one is stuck, it goes ahead:
// replacing files whole still keeps them sound.
func locked(dir string, change func()) {
	_ = os.MkdirAll(dir, 0o755) // the write itself will report the failure
	lock := flock.New(filepath.Join(dir, ".lock"))
	patience, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	_, _ = lock.TryLockContext(patience, 5*time.Millisecond)
	defer lock.Close()
	change()
}
