package disk

import (
	"bytes"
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
	"github.com/rogpeppe/go-internal/robustio"
)

// Replace writes a file atomically: a power cut leaves either the old file or the
// new one. The caller must hold a lock that makes it the file's only writer.
func Replace(path string, data []byte) error { return replace(path, data, 0o777) }

// ReplacePrivate is Replace for a file that only its owner may read.
func ReplacePrivate(path string, data []byte) error { return replace(path, data, 0o600) }

// replace gives the file no permissions beyond those allowed.
func replace(path string, data []byte, allowed fs.FileMode) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // write through a symbolic link, so that it stays a link
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	temporary := filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".new")
	file, err := os.OpenFile(temporary, os.O_RDWR|os.O_CREATE|os.O_TRUNC, 0o666&allowed)
	if err != nil {
		return err
	}
	if old, err := os.Stat(path); err == nil {
		_ = file.Chmod(old.Mode().Perm()&allowed | 0o200) // keep the old permissions, if the file system has them
	}
	_, err = file.Write(data)
	err = cmp.Or(err, file.Sync(), file.Close())
	if err == nil {
		err = Move(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary) // free its space, in case the disk is full
	}
	return err
}

// Append adds to the end of a file, and waits until that is on disk.
func Append(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return cmp.Or(err, file.Sync(), file.Close())
}

// Move renames a file and syncs its folder, so that the new name survives a power cut.
// On Windows it keeps trying for up to two seconds, since a virus scanner may briefly hold either file.
func Move(from, to string) error {
	if err := robustio.Rename(from, to); err != nil {
		return err
	}
	if dir, err := os.Open(filepath.Dir(to)); err == nil {
		_ = dir.Sync() // not every system can sync a folder
		_ = dir.Close()
	}
	return nil
}

// Exists reports whether anything has this path, even a broken link.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// IsRegular reports whether a path leads to an ordinary file. Opening anything
// else, such as a named pipe, could block for ever.
func IsRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// IsMissing reports whether err means that there is no such file. That includes
// the case where a file stands in the place of one of its folders.
func IsMissing(path string, err error) bool {
	return errors.Is(err, fs.ErrNotExist) || (err != nil && !Exists(path))
}

// Numbered returns a.txt for n = 1, then a-2.txt, a-3.txt and so on.
func Numbered(path string, n int) string {
	if n == 1 {
		return path
	}
	ext := filepath.Ext(path)
	return fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, ext), n, ext)
}

// FreePath returns the first numbered form of a path that is not taken.
func FreePath(path string) string {
	n := 1
	for Exists(Numbered(path, n)) {
		n++
	}
	return Numbered(path, n)
}

// PathFor tries the numbered forms of a path. It returns the one that already holds this
// data, or else the first that is free.
func PathFor(path string, data []byte) (candidate string, alreadyWritten bool) {
	for n := 1; ; n++ {
		candidate = Numbered(path, n)
		if !Exists(candidate) {
			return candidate, false
		}
		if info, err := os.Stat(candidate); err != nil || info.Size() != int64(len(data)) {
			continue
		}
		if found, err := os.ReadFile(candidate); err == nil && bytes.Equal(found, data) {
			return candidate, true
		}
	}
}

// WriteOnce writes data to the path that PathFor gives, unless it is there already, and returns that path.
func WriteOnce(path string, data []byte) (string, error) {
	path, alreadyWritten := PathFor(path, data)
	if alreadyWritten {
		return path, nil
	}
	return path, Replace(path, data)
}

// WithLock runs change while it holds a folder's lock, so that two copies of the game
// cannot undo each other's changes. If locks do not work there, or the wait times out,
// it runs change anyway: one copy's change may be lost, but Replace keeps each file whole.
func WithLock(dir string, change func()) {
	_ = os.MkdirAll(dir, 0o755) // the write itself will report the failure
	lock := flock.New(filepath.Join(dir, ".lock"))
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	_, _ = lock.TryLockContext(ctx, 5*time.Millisecond)
	defer lock.Close()
	change()
}
