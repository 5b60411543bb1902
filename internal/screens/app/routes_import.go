package app

import (
	"minofall/internal/base/i18n"
	"minofall/internal/files/imports"
	"minofall/internal/game/replay"
	"minofall/internal/scene/control"
	"minofall/internal/screens/library"
	"minofall/internal/view/ui"
)

// Open takes what was dropped on the window, or opened from a file manager. It imports a
// folder or a replay of TETR.IO's, and watches anything else. A game in progress is paused.
func (a *App) Open(path string) {
	if !imports.IsImportable(path) && !imports.IsFolder(path) {
		a.Watch(path)
		return
	}
	a.deliver(control.Input{Kind: control.Stalled})
	if library.IsImport(a.top()) {
		a.importer.Add(path) // several files that are dropped together arrive one by one
		return
	}
	opening := a.importPath(path)
	if library.IsViewer(a.top()) {
		opening = ui.PopThen(opening) // one replay takes the place of another
	}
	a.navigate(opening)
}

func (a *App) importPath(path string) ui.Request {
	a.importer.Add(path)
	if imports.IsFolder(path) {
		return a.showImport()
	}
	return ui.Push(library.NewImport(a.importer, func(stored string) ui.Request {
		return a.watchFile(stored, 0)
	}))
}

func (a *App) showImport() ui.Request { return ui.Push(library.NewImport(a.importer, nil)) }

// advanceImport follows an import, whichever screen is on top.
func (a *App) advanceImport() {
	finished := a.importer.Update()
	if !finished {
		return
	}
	if a.files.Store.Listing() != nil {
		a.files.Store.ScanReplays() // Replays is open
	}
	if !library.IsImport(a.top()) {
		a.env.Notices.Inform(a.env.Trf("{{.}}. See Import in Replays", a.importer.Summary()))
	}
}

// warnOfLeftOut names the rounds that an imported game lacks.
func (a *App) warnOfLeftOut(h *replay.Header) {
	const mostNamed = 3 // the import's own report has them all
	if h.Import == nil || h.TakenOver {
		return
	}
	for _, round := range h.Import.LeftOut[:min(len(h.Import.LeftOut), mostNamed)] {
		about := i18n.Args{"Round": round.Number + 1, "Reason": round.Reason}
		a.env.Warn(a.env.Trf("Round {{.Round}} is left out: {{.Reason}}", about))
	}
}
