package backdrops

import (
	"context"
	"image"
	"runtime/debug"
	"slices"

	"minofall/internal/base/disk"
	"minofall/internal/base/job"
	"minofall/internal/files/media"
)

// Request is what is wanted behind the game: a value of the backdrop setting, and the window's size in pixels.
type Request struct {
	Choice string
	Window image.Point
}

// Loader keeps the chosen picture ready. It touches the folder only once something in it is chosen, and then in a job.
type Loader struct {
	Folder media.Folder
	jobs   *job.Runner

	// asked is the latest request to have been started, and again says to start it once more.
	asked Request
	again bool
	job   *job.Job[loaded]
	shown loaded
}

// loaded is the outcome of a request. It has no picture if none could be used.
type loaded struct {
	choice  string
	file    media.File
	picture *image.NRGBA
	// err is why there is no picture, or else why a shuffle passed one over.
	err error
}

// NewLoader returns a loader for the backdrops folder, which need not exist.
func NewLoader(dirs disk.Dirs, jobs *job.Runner) *Loader {
	return &Loader{Folder: media.Pictures(dirs.Backdrops()), jobs: jobs}
}

// Picture returns the picture to show, or nil for the scenery. Until a new one is ready it is the old.
func (l *Loader) Picture() *image.NRGBA { return l.shown.picture }

// Err says why a choice has no picture, if it has been tried and has none.
func (l *Loader) Err(choice string) error {
	if l.shown.choice != choice || l.shown.picture != nil {
		return nil
	}
	return l.shown.err
}

// Opening reports whether a request is the first of the run, and still waits for its picture.
func (l *Loader) Opening(r Request) bool { return l.shown.choice == "" && !r.wantsScenery() }

// Due reports whether Update has work to start.
func (l *Loader) Due(r Request) bool {
	return l.job == nil && (r != l.asked || l.again) && !r.wantsScenery()
}

func (r Request) wantsScenery() bool { return r.Choice == media.Scenery }

// Shuffle moves on to another picture, if the choice is a shuffle.
func (l *Loader) Shuffle() {
	if l.asked.Choice == media.Shuffle && l.job == nil {
		l.again = true
	}
}

// Update takes in a picture that has been read, and starts on the next. Its error is news for the player.
// One job runs at a time, since each holds a whole photograph.
func (l *Loader) Update(r Request) (err error) {
	if result, done := l.job.Take(); done {
		l.job = nil
		if result.Value.choice == r.Choice {
			l.shown, err = result.Value, result.Value.err
		} else {
			l.asked = Request{}
		}
	}
	switch {
	case r.wantsScenery():
		l.asked, l.again, l.shown = r, false, loaded{choice: r.Choice}
	case l.Due(r) && r.Window.X > 0 && r.Window.Y > 0:
		l.start(r)
	}
	return err
}

func (l *Loader) start(r Request) {
	folder, current, moveOn := l.Folder, l.shown.file, l.again
	l.asked, l.again = r, false
	l.job = job.Start(l.jobs, func(context.Context) (loaded, error) {
		defer debug.FreeOSMemory() // the whole picture may have taken hundreds of megabytes
		return load(folder, r, current, moveOn), nil
	})
}

// load reads the first usable picture that a request allows.
// current is the file on show. It is tried first, so that a resize keeps it, or last to move on.
func load(folder media.Folder, r Request, current media.File, moveOn bool) loaded {
	files, err := folder.Chosen(r.Choice)
	if at := slices.Index(files, current); at >= 0 {
		place := 0
		if moveOn {
			place = len(files) - 1
		}
		files[at], files[place] = files[place], files[at]
	}
	for _, file := range files {
		picture, unusable := read(file.Path, r.Window)
		if unusable == nil {
			return loaded{choice: r.Choice, file: file, picture: picture, err: err}
		}
		err = disk.FileError(file.Name, unusable)
	}
	return loaded{choice: r.Choice, err: err}
}
