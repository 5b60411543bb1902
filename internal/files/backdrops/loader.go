package backdrops

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"minofall/internal/base/disk"
	"minofall/internal/base/job"
	"minofall/internal/files/config"
)

// Request is what is wanted behind the game: a value of the backdrop setting, and the window's size in pixels.
type Request struct {
	Choice string
	Window image.Point
}

// Loader keeps the chosen picture ready. It touches the folder only once something in it is chosen, and then in a job.
type Loader struct {
	dir  string
	jobs *job.Runner

	// asked is the latest request to have been started, and again says to start it once more.
	asked Request
	again bool
	job   *job.Job[loaded]
	shown loaded
}

// loaded is the outcome of a request. It has no picture if none could be used.
type loaded struct {
	choice, file string
	picture      *image.NRGBA
	// err is why there is no picture, or else why a shuffle passed one over.
	err error
}

// NewLoader returns a loader for the backdrops folder, which need not exist.
func NewLoader(dirs disk.Dirs, jobs *job.Runner) *Loader {
	return &Loader{dir: dirs.Backdrops(), jobs: jobs}
}

// Choices lists what the setting can be: the scenery, each picture, and a shuffle if there is any.
func (l *Loader) Choices() []string {
	choices := []string{config.Scenery}
	for _, file := range list(l.dir) {
		choices = append(choices, disk.ValidUTF8(file))
	}
	if len(choices) > 1 {
		choices = append(choices, config.ShuffledBackdrops)
	}
	return choices
}

func list(dir string) []string { return disk.List(dir, ".png", ".jpg", ".jpeg", ".webp") }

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

func (r Request) wantsScenery() bool { return strings.EqualFold(r.Choice, config.Scenery) }

// Shuffle moves on to another picture, if the choice is a shuffle.
func (l *Loader) Shuffle() {
	if strings.EqualFold(l.asked.Choice, config.ShuffledBackdrops) && l.job == nil {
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
	dir, current, moveOn := l.dir, l.shown.file, l.again
	l.asked, l.again = r, false
	l.job = job.Start(l.jobs, func(context.Context) (loaded, error) {
		defer debug.FreeOSMemory() // the whole picture may have taken hundreds of megabytes
		return load(dir, r, current, moveOn), nil
	})
}

// load reads the first usable picture that a request allows. current is the file on show.
func load(dir string, r Request, current string, moveOn bool) loaded {
	result, files := loaded{choice: r.Choice}, list(dir)
	if strings.EqualFold(r.Choice, config.ShuffledBackdrops) {
		files = shuffled(files, current, moveOn)
		if len(files) == 0 {
			result.err = errors.New("there are no pictures in the backdrops folder")
		}
	} else {
		files = named(files, r.Choice)
		if len(files) == 0 {
			result.err = fmt.Errorf("there is no picture named %.60q in the backdrops folder", r.Choice)
		}
	}
	for _, file := range files {
		picture, err := read(filepath.Join(dir, file), r.Window)
		if err == nil {
			result.file, result.picture = file, picture
			break
		}
		result.err = disk.FileError(disk.ValidUTF8(file), err)
	}
	return result
}

// shuffled puts files in a random order. The one on show comes first, so that a resize keeps it, or last to move on.
func shuffled(files []string, current string, moveOn bool) []string {
	rand.Shuffle(len(files), func(i, j int) { files[i], files[j] = files[j], files[i] })
	if at := slices.Index(files, current); at >= 0 {
		place := 0
		if moveOn {
			place = len(files) - 1
		}
		files[at], files[place] = files[place], files[at]
	}
	return files
}

// named returns the file of a name, or else those that have it in another letter case or without the extension.
// The name is only compared, never opened as a path.
func named(files []string, name string) []string {
	if at := slices.IndexFunc(files, func(file string) bool { return disk.ValidUTF8(file) == name }); at >= 0 {
		return files[at : at+1]
	}
	return slices.DeleteFunc(files, func(file string) bool {
		return !strings.EqualFold(file, name) && !strings.EqualFold(strings.TrimSuffix(file, filepath.Ext(file)), name)
	})
}
