// Package library is the screens of past games: the replay browser, the records and the viewer.
package library

import (
	"time"

	"minofall/internal/base/i18n"
	"minofall/internal/files/store"
	"minofall/internal/game/records"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// Replays is the folder of replays, as the browser uses it.
type Replays interface {
	Imports
	ScanReplays()
	Listing() *store.Listing
	ForgetListing()
	DeleteReplay(names ...string)
	Records() *records.Records
	Reviews() *store.Reviewed
}

// BrowserDeps is what the Replays screen needs.
type BrowserDeps struct {
	Replays Replays
	Today   time.Time
	// Watch, Review, Race and Figures open a replay by its file's name.
	Watch, Review, Race, Figures func(name string) ui.Request
	// Import starts to import a path. While Importer is busy, ShowImport opens its screen instead.
	Importer   *Importer
	Import     func(path string) ui.Request
	ShowImport func() ui.Request
}

// browserScreen lists the replays under a bar of filters. The focus is in one or the other.
type browserScreen struct {
	ui.Base
	BrowserDeps
	env *ui.Env

	// These are the store's, as Update last found them. Each is nil until it has been read.
	listing  *store.Listing
	records  *records.Records
	reviewed *store.Reviewed
	// ownName is the player's in imported games.
	ownName string

	filter filter
	shown  []*records.Summary
	// marked holds the files of those shown that are marked.
	marked map[string]bool

	list ui.List
	// bar is Idle while the list has the focus.
	bar     ui.Panel
	barArea scene.Rect
}

// NewBrowser returns the Replays screen.
func NewBrowser(env *ui.Env, deps BrowserDeps) ui.Screen {
	deps.Replays.ScanReplays()
	return &browserScreen{BrowserDeps: deps, env: env, bar: ui.Panel{Idle: true}}
}

func (s *browserScreen) Name() string { return "replays" }

func (s *browserScreen) Close() { s.Replays.ForgetListing() }

// Update follows the store's listing as it grows.
func (s *browserScreen) Update(int) ui.Request {
	s.records, s.reviewed = s.Replays.Records(), s.Replays.Reviews()
	if choices := s.Replays.ImportChoices(); choices != nil {
		s.ownName = choices.Name
	}
	if listing := s.Replays.Listing(); listing != s.listing && listing != nil {
		s.listing = listing
		s.applyFilter()
		s.env.Log.Info("replays listed", "games", len(listing.Games), "unread", listing.Unread)
	}
	return ui.Stay()
}

func (s *browserScreen) games() []records.Summary {
	if s.listing == nil {
		return nil
	}
	return s.listing.Games
}

// applyFilter sets the rows. Replays that leave them lose their marks, so that none is deleted unseen.
func (s *browserScreen) applyFilter() {
	shown, marked := s.filter.apply(s.games(), s.Today), map[string]bool{}
	for _, game := range shown {
		if s.marked[game.File] {
			marked[game.File] = true
		}
	}
	s.shown, s.marked = shown, marked
	s.list.Focus = ui.Clamp(s.list.Focus, 0, max(len(shown)-1, 0))
}

func (s *browserScreen) Handle(in control.Input) ui.Request {
	if in.Device.Kind == control.Mouse && in.Kind != control.Press {
		s.bar.Idle = !s.barArea.Contains(in.X, in.Y) && (s.bar.Idle || s.list.RowAt(in) >= 0)
	}
	switch inBar := !s.bar.Idle; {
	case inBar && in.Is(control.Down) && s.bar.AtEdge(0, 1):
		s.bar.Idle = len(s.shown) > 0
	case inBar && in.Is(control.Up) && s.bar.AtEdge(0, -1):
	case inBar:
		return s.bar.Handle(s.env, in)
	case in.Is(control.Up) && s.list.Focus == 0:
		s.bar.Idle = false
	case s.list.Move(s.env, in, len(s.shown)):
		return s.Watch(s.shown[s.list.Focus].File)
	}
	return ui.Stay()
}

func (s *browserScreen) openImport() ui.Request {
	if s.Importer.Busy() {
		return s.ShowImport()
	}
	var names []string
	for _, game := range s.games() {
		if game.Imported != nil {
			names = append(names, game.Imported.Names...)
		}
	}
	return ui.Push(&pickerScreen{env: s.env, store: s.Replays, names: byFrequency(names), pick: s.Import})
}

func (s *browserScreen) askToDelete(game *records.Summary) ui.Request {
	t, detail, warning := s.env.Translator, ui.Printable(game.File), ""
	if game.Err == nil {
		result, _ := label.HowItWent(t, game, s.ownName, label.WholeName)
		detail = label.Join(label.Played(t, game, s.ownName, label.WholeName), result, label.Date(game.Started))
	}
	if s.records.PlaceOf(game) > 0 {
		warning = t.Tr("It will leave the records too.")
	}
	return ui.Confirm(s.env, ui.Question{
		Title: t.Tr("Delete this replay?"), Detail: detail, Warning: warning, Verb: t.Tr("Delete"),
		Do: func() { s.Replays.DeleteReplay(game.File) },
	})
}

func (s *browserScreen) Draw(c *ui.Canvas) {
	page, head := c.PageWithHead()
	if len(s.marked) > 0 {
		c.InlineButton(&head, scene.AlignRight,
			c.Trf("Delete {{.}} marked", scene.Count(len(s.marked))), control.Remove)
	}
	c.Text(head, c.Tr("Replays"), ui.Title())
	s.drawBar(c, &page)

	room := c.Card(page, "")
	foot, note := room.CutBottom(ui.Small().LineHeight(), 0), ui.Small().Centred()
	switch {
	case s.listing == nil:
	case s.listing.Unread > 0:
		c.Number(foot, "Reading {{.}} more…", scene.Count(s.listing.Unread), note)
	case len(s.listing.Games) == 0:
		c.Placeholder(room, c.Tr("The games you play are kept here."))
	case len(s.shown) == 0:
		c.Placeholder(room, c.Tr("No replay matches these filters."))
	default:
		place := i18n.Args{"At": scene.Count(s.list.Focus + 1), "Count": scene.Count(len(s.shown))}
		c.Text(foot, c.Trf("{{.At}} of {{.Count}}", place), note)
	}
	s.drawTable(c, room.Inset(-ui.SmallGap, 0))
	s.addShortcuts(c)
}

// drawBar draws the filters and the other buttons, in two rows in a narrow window.
func (s *browserScreen) drawBar(c *ui.Canvas, page *ui.Box) {
	buttons := s.filter.buttons(c.Translator, s.games(), func() {
		s.list = ui.List{}
		s.applyFilter()
	})
	buttons = append(buttons, s.markAllButton(), ui.Button{Label: c.Tr("Import"), Do: s.openImport})
	across, area := len(buttons), *page
	if c.Narrow() {
		across = (across + 1) / 2
	}
	s.bar.Begin()
	s.bar.Rows(c, page, across, buttons...)
	s.bar.End(c)
	s.barArea = c.Rect(area.CutTop(area.H-page.H, 0))
	page.CutTop(ui.Gap-ui.ButtonGap, 0)
}

func (s *browserScreen) addShortcuts(c *ui.Canvas) {
	if s.bar.Idle {
		c.ShortcutPair("Filters", control.Left, control.Right, func(int) ui.Request {
			s.bar.Idle = false
			return ui.Stay()
		})
	}
	var focused *records.Summary
	if s.bar.Idle && len(s.shown) > 0 {
		focused = s.shown[s.list.Focus]
		addReplayShortcuts(c, focused.File, s.Watch, s.Review)
		var raceHint i18n.Msg // with none, the key only says why the replay cannot be raced
		if focused.Mode.Spec().Rivals {
			raceHint = "Race"
		}
		c.Shortcut(raceHint, control.Rival, func() ui.Request { return s.Race(focused.File) })
		if isMatch(focused) {
			c.Shortcut("Figures", control.Figures, func() ui.Request { return s.Figures(focused.File) })
		}
		c.Shortcut("Mark", control.Alternate, ui.Staying(func() { s.toggleMark(focused.File) }))
	}
	switch {
	case len(s.marked) > 0:
		c.Shortcut("Delete", control.Remove, s.askToDeleteMarked)
	case focused != nil:
		c.Shortcut("Delete", control.Remove, func() ui.Request { return s.askToDelete(focused) })
	}
}

func isMatch(game *records.Summary) bool { return game.Err == nil && len(game.Wins) > 1 }

// addReplayShortcuts offers the two ways to open the replay that has a list's focus.
func addReplayShortcuts(c *ui.Canvas, file string, watch, review func(name string) ui.Request) {
	c.Shortcut("Watch", control.Confirm, func() ui.Request { return watch(file) })
	c.Shortcut("Review", control.Review, func() ui.Request { return review(file) })
}

// drawReviewButton puts the mouse's way to Review in one cell of the row that it points at.
func drawReviewButton(c *ui.Canvas, cell ui.Box) {
	words := c.Tr("Review")
	c.MouseButton(cell.Centred(c.ButtonWidth(words), cell.H-4), words, control.Review)
}
