// Package library is the screens of past games: the replay browser, the records and the viewer.
package library

import (
	"time"

	"minofall/internal/base/i18n"
	"minofall/internal/files/store"
	"minofall/internal/game/records"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// Replays is the folder of replays, as the browser uses it.
type Replays interface {
	ScanReplays()
	Listing() *store.Listing
	ForgetListing()
	DeleteReplay(names ...string)
	Records() *records.Records
	Reviews() *store.Reviewed
}

// browserScreen lists the replays under a bar of filters. The focus is in one or the other.
type browserScreen struct {
	ui.Base
	env     *ui.Env
	replays Replays
	watch   func(name string) ui.Request
	review  func(name string) ui.Request
	today   time.Time

	listing *store.Listing
	filter  filter
	shown   []*records.Summary
	// marked holds the files of those shown that are marked.
	marked map[string]bool

	list  ui.List
	bar   ui.Menu
	inBar bool
}

// NewBrowser returns the Replays screen. watch and review open a replay by its file's name.
func NewBrowser(env *ui.Env, replays Replays, today time.Time, watch, review func(name string) ui.Request) ui.Screen {
	replays.ScanReplays()
	return &browserScreen{env: env, replays: replays, today: today, watch: watch, review: review}
}

func (s *browserScreen) Name() string { return "replays" }

func (s *browserScreen) Close() { s.replays.ForgetListing() }

// refresh follows the store's listing as it grows.
func (s *browserScreen) refresh() {
	if listing := s.replays.Listing(); listing != s.listing && listing != nil {
		s.listing = listing
		s.show(s.filter.apply(listing.Games, s.today))
		s.list.Focus = ui.Clamp(s.list.Focus, 0, max(len(s.shown)-1, 0))
		s.env.Log.Info("replays listed", "games", len(listing.Games), "unread", listing.Unread)
	}
}

func (s *browserScreen) filters() []ui.Item {
	var games []records.Summary
	if s.listing != nil {
		games = s.listing.Games
	}
	items := s.filter.items(s.env.Translator, games)
	for i, it := range items {
		items[i].Choose = func() ui.Request {
			it.Adjust(1)
			s.show(s.filter.apply(games, s.today))
			s.list = ui.List{}
			return ui.Stay()
		}
		items[i].Adjust = nil
	}
	return append(items, s.markAllItem())
}

func (s *browserScreen) Handle(in control.Input) ui.Request {
	s.refresh()
	if in.Device.Kind == control.Mouse && in.Kind != control.Press {
		s.inBar = s.bar.RowAt(in) >= 0 || (s.inBar && s.list.RowAt(in) < 0)
	}
	switch {
	case in.IsBack():
		s.env.Feedback.Cue(sound.MenuBack)
		return ui.Pop()
	case in.Is(control.Remove) && len(s.marked) > 0:
		return s.askToDeleteMarked()
	case s.inBar && in.Is(control.Down):
		s.inBar = len(s.shown) == 0
	case s.inBar && in.Is(control.Up):
	case s.inBar:
		return s.bar.Handle(s.env, ui.Sideways(in), s.filters())
	case in.Is(control.Left), in.Is(control.Right), in.Is(control.Up) && s.list.Focus == 0:
		s.inBar = true
	case in.Is(control.Remove) && len(s.shown) > 0:
		return s.askToDelete(s.shown[s.list.Focus])
	case in.Is(control.Alternate) && len(s.shown) > 0:
		s.toggleMark(in)
	case in.Is(control.Review) && len(s.shown) > 0:
		return s.review(s.shown[s.list.Focus].File)
	case s.list.Move(s.env, in, len(s.shown)):
		return s.watch(s.shown[s.list.Focus].File)
	}
	return ui.Stay()
}

func (s *browserScreen) askToDelete(game *records.Summary) ui.Request {
	detail, warning := ui.Printable(game.File), ""
	if game.Err == nil {
		result, _ := s.resultText(game)
		detail = label.Join(s.gameText(game), result, label.Date(game.Started))
	}
	if s.replays.Records().PlaceOf(game) > 0 {
		warning = s.env.Tr("It will leave the records too.")
	}
	return ui.Confirm(s.env, ui.Question{
		Title: s.env.Tr("Delete this replay?"), Detail: detail, Warning: warning, Verb: s.env.Tr("Delete"),
		Do: func() { s.replays.DeleteReplay(game.File) },
	})
}

func (s *browserScreen) gameText(game *records.Summary) string {
	if game.Online != nil {
		return onlineText(s.env.Translator, game.Online)
	}
	if game.Opponent == nil {
		return label.Leaderboard(s.env.Translator, game.LeaderboardKey)
	}
	return label.Join(label.Mode(s.env.Translator, game.Mode), label.Player(s.env.Translator, *game.Opponent, 0), label.Rules(s.env.Translator, game.Rules))
}

func (s *browserScreen) resultText(game *records.Summary) (string, scene.Tone) {
	switch {
	case game.Online != nil:
		return onlineResult(s.env.Translator, game)
	case game.Unfinished():
		return label.Join(s.env.Tr("Unfinished"), s.progressText(game)), scene.Muted
	case len(game.Wins) == 2:
		return s.progressText(game), scene.Ink
	case s.replays.Records().PlaceOf(game) == 1:
		return "★ " + label.Result(game.Mode, game.Result()).String(), scene.Gold
	default:
		return label.Result(game.Mode, game.Result()).String(), scene.Ink
	}
}

// progressText says how far a game got: in rounds, in lines for a race, or else by its result.
func (s *browserScreen) progressText(game *records.Summary) string {
	switch {
	case len(game.Wins) == 2:
		return label.Wins(s.env.Translator, game.Wins[game.Seat&1], game.Wins[1-game.Seat&1])
	case game.Mode.IsRace():
		return s.env.Trnf(i18n.Plural{One: "{{.Lines}} line", Other: "{{.Lines}} lines"}, game.Lines, i18n.Args{"Lines": scene.Count(game.Lines)})
	default:
		return label.Result(game.Mode, game.Result()).String()
	}
}

func (s *browserScreen) Draw(c *ui.Canvas) {
	s.refresh()
	page := c.Page(c.Tr("Replays"))
	barHeight := s.drawBar(c, page.Row(-8, 42))

	cols := ui.Columns{
		{Title: "DATE", Share: 0.26, Align: scene.AlignLeft},
		{Title: "GAME", Share: 0.37, Align: scene.AlignLeft},
		{Title: "LENGTH", Share: 0.11, Align: scene.AlignRight},
		{Title: "RESULT", Share: 0.26, Align: scene.AlignRight},
	}
	// Accuracy has a column once there is a review to fill it.
	reviewed := s.replays.Reviews()
	withAccuracy := reviewed != nil && len(reviewed.Games) > 0 && !c.Narrow()
	if withAccuracy {
		cols[0].Share, cols[1].Share, cols[2].Share, cols[3].Share = 0.23, 0.32, 0.09, 0.23
		cols = append(cols, ui.Column{Title: "ACCURACY", Share: 0.13, Align: scene.AlignRight})
	}
	rows := page.Row(barHeight+28, page.H-barHeight-50)
	s.list.Draw(c, rows, 34, len(s.shown), !s.inBar, func(i int, b ui.Box) {
		game := s.shown[i]
		pointedAt := c.Devices.Pointing && !s.inBar && i == s.list.Focus
		s.drawMark(c, b.Column(6, 30), game, pointedAt)
		if pointedAt && len(s.marked) == 0 {
			c.MouseButton(b.Column(b.W-34, 30).Inset(0, 2), "✗", control.Remove)
		}
		b = b.Inset(24, 0)
		if game.Err != nil {
			cols.DrawRow(c, b, 3, scene.Danger, "", ui.Printable(game.File), "", c.Tr("Unreadable"))
			return
		}
		result, tone := s.resultText(game)
		cells := []string{label.Date(game.Started), s.gameText(game), scene.Clock(game.Duration).String(), result}
		review := reviewed.Of(store.GameID{Started: game.Started, Mode: game.Mode, Seat: game.Seat})
		if review != nil && withAccuracy && (game.Online == nil || !game.Online.Watched) {
			cells = append(cells, percent(review.Accuracy).String())
		}
		if pointedAt {
			cells[2] = ""
			drawReviewButton(c, cols.Cell(b, 2))
		}
		cols.DrawRow(c, b, 3, tone, cells...)
	})
	if len(s.shown) > 0 {
		cols.DrawHead(c, rows.Row(-26, 24).Inset(24, 0))
	}
	foot, note := page.Row(page.H-20, 20), ui.Style{Size: 15, Tone: scene.Muted, Align: scene.AlignCentre}
	switch {
	case s.listing == nil:
	case s.listing.Unread > 0:
		c.Number(foot, "Reading {{.}} more…", scene.Count(s.listing.Unread), note)
	case len(s.listing.Games) == 0:
		c.Placeholder(rows, c.Tr("The games you play are kept here."))
	case len(s.shown) == 0:
		c.Placeholder(rows, c.Tr("No replay matches these filters."))
	default:
		c.Text(foot, c.Trf("{{.At}} of {{.Count}}", i18n.Args{"At": scene.Count(s.list.Focus + 1), "Count": scene.Count(len(s.shown))}), note)
	}

	if len(s.marked) > 0 {
		c.MouseButton(ui.BoxAt(page.Right()-284, page.Y-61, 180, 36), c.Trf("Delete {{.}} marked", scene.Count(len(s.marked))), control.Remove)
	}
	s.drawHints(c)
}

func (s *browserScreen) drawHints(c *ui.Canvas) {
	c.HintPair("Filters", control.Left, control.Right)
	switch {
	case s.inBar:
		c.Hint("Change", control.Confirm)
	case len(s.shown) > 0:
		c.Hint("Watch", control.Confirm)
		c.Hint("Review", control.Review)
		c.Hint("Mark", control.Alternate)
	}
	if len(s.marked) > 0 || (!s.inBar && len(s.shown) > 0) {
		c.Hint("Delete", control.Remove)
	}
	c.Hint("Back", control.Back)
}

// drawBar draws the filters, on two lines in a narrow window, and returns their height.
func (s *browserScreen) drawBar(c *ui.Canvas, line ui.Box) float32 {
	const narrowestForOneLine = 800
	items := s.filters()
	perLine, height := len(items), line.H
	if line.W < narrowestForOneLine {
		perLine, height = (len(items)+1)/2, 2*line.H+ui.LineGap
	}
	focus := s.bar.Focus
	if !s.inBar {
		s.bar.Focus = -1
	}
	s.bar.DrawWrapped(c, line, perLine, 16, items)
	s.bar.Focus = focus
	return height
}
