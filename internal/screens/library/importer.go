package library

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"

	"minofall/internal/base/disk"
	"minofall/internal/base/i18n"
	"minofall/internal/base/job"
	"minofall/internal/files/imports"
	"minofall/internal/files/store"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// Imports is the store, as importing uses it.
type Imports interface {
	Dirs() disk.Dirs
	ImportChoices() *store.ImportChoices
	ChangeImportChoices(change func(*store.ImportChoices))
}

// Importer adds TETR.IO's replays to the library in the background. It outlives its screen, so that
// the player can do something else meanwhile.
type Importer struct {
	env   *ui.Env
	store Imports

	job     *job.Job[importReport] // nil while nothing is being imported
	stop    context.CancelFunc
	waiting []string
	// report covers all that has been imported since the player last saw one.
	report importReport
	unseen bool
}

// importReport is how some files went.
type importReport struct {
	added, known, refused int
	problems              []importProblem
	// names has each player once for each game, and last is the path of the latest game in the library.
	names []string
	last  string
}

// importProblem is a file that was refused, or a round of one that was left out.
type importProblem struct {
	file    string
	leftOut bool
	seat.LeftOut
}

// NewImporter returns an importer with nothing to do.
func NewImporter(env *ui.Env, store Imports) *Importer { return &Importer{env: env, store: store} }

// Add imports a file or a folder, after any that are under way.
func (m *Importer) Add(path string) {
	if !m.unseen {
		m.report, m.unseen = importReport{}, true
	}
	m.waiting = append(m.waiting, path)
	m.startNext()
}

func (m *Importer) startNext() {
	if m.job != nil || len(m.waiting) == 0 {
		return
	}
	// A job that is cancelled gives no result, so Stop has a context of its own.
	stopped, stop := context.WithCancel(context.Background())
	paths, dirs := m.waiting, m.store.Dirs()
	m.waiting, m.stop = nil, stop
	m.job = job.Start(m.env.Jobs, func(ctx context.Context) (report importReport, _ error) {
		imports.Add(stopped, dirs, paths, func(one *imports.Import, share float32) {
			report.add(one)
			job.Report(ctx, share)
		})
		return report, nil
	})
}

func (r *importReport) add(one *imports.Import) {
	file := filepath.Base(one.File)
	switch {
	case one.Err != nil:
		r.refused++
		r.problems = append(r.problems, importProblem{file: file, LeftOut: seat.LeftOut{Reason: one.Err.Error()}})
		return
	case one.Known:
		r.known++
	default:
		r.added++
	}
	h := &one.Journal.Header
	for _, round := range h.Import.LeftOut {
		r.problems = append(r.problems, importProblem{file, true, round})
	}
	for _, p := range h.Players {
		r.names = append(r.names, p.Name)
	}
	r.last = one.Stored
}

// Update takes in the work that has ended, and reports whether that was the last of it.
func (m *Importer) Update() (finished bool) {
	result, ok := m.job.Take()
	if !ok {
		return false
	}
	m.stop()
	more, all := &result.Value, &m.report
	all.added, all.known, all.refused = all.added+more.added, all.known+more.known, all.refused+more.refused
	all.problems, all.names = slices.Concat(all.problems, more.problems), slices.Concat(all.names, more.names)
	all.last = cmp.Or(more.last, all.last)
	m.job = nil
	m.startNext()
	if m.job == nil {
		m.env.Log.Info("imported", "added", all.added, "known", all.known, "refused", all.refused)
	}
	return m.job == nil
}

// Stop ends the work soon. What has been imported stays.
func (m *Importer) Stop() {
	m.waiting = nil
	if m.job != nil {
		m.stop()
	}
}

// Busy reports whether there is work under way, or a report that the player has not seen.
func (m *Importer) Busy() bool { return m.unseen }

// Summary says in one line how the files went.
func (m *Importer) Summary() string {
	t, r := m.env.Translator, &m.report
	count := func(message i18n.Msg, n int) string {
		if n == 0 {
			return ""
		}
		return t.Trf(message, scene.Count(n))
	}
	return label.Join(t.Trf("{{.}} imported", scene.Count(r.added)),
		count("{{.}} already here", r.known), count("{{.}} refused", r.refused))
}
