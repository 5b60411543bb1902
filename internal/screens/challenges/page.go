package challenges

import (
	"strconv"

	"minofall/internal/game/challenge"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/label"
	"minofall/internal/view/medal"
	"minofall/internal/view/ui"
)

// pageScreen shows one challenge: its task, its medals and the player's best games.
type pageScreen struct {
	ui.Base
	Deps
	env       *ui.Env
	challenge *challenge.Challenge
	panel     ui.Panel
}

func (s *pageScreen) Name() string { return "challenge" }

func (s *pageScreen) Handle(in control.Input) ui.Request { return s.panel.Handle(s.env, in) }

func (s *pageScreen) watchProof() ui.Request {
	journal, err := s.challenge.Proof()
	if err != nil {
		return ui.Refuse(s.env, err)
	}
	return s.WatchJournal(journal)
}

func (s *pageScreen) Draw(c *ui.Canvas) {
	const medalsHeight = 76
	one := s.challenge
	page := c.Page(c.Tr(one.Name))
	c.FittedCard(&page, c.Tr(challenge.Stages()[one.Stage].Name), func(room *ui.Box) {
		c.Paragraph(room, c.Tr(one.Task), ui.Large().Strong())
		c.Paragraph(room, c.Tr(one.Tip), ui.Body().In(scene.Muted))
	})
	s.drawMedals(c, page.CutTop(medalsHeight, ui.Gap))
	s.panel.Begin()
	s.panel.Foot(c, &page,
		ui.Button{Label: c.Tr("Play"), Tone: scene.Accent, Do: func() ui.Request { return s.Start(one.Header()) }},
		ui.Button{Label: c.Tr("Watch a gold run"), Do: s.watchProof},
		ui.Button{Label: c.Tr("Open in Custom game"), Do: func() ui.Request { return s.Customise(one) }},
	)
	s.drawTable(c, c.Card(page, ""))
	s.panel.End(c)
}

func (s *pageScreen) drawMedals(c *ui.Canvas, row ui.Box) {
	best := s.challenge.Won(s.Records())
	for m := challenge.Bronze; m <= challenge.Gold; m++ {
		room := c.Card(row.Share(int(m-challenge.Bronze), int(challenge.Gold), ui.Gap), "")
		medal.Draw(c, room.CutLeft(room.H, ui.Gap), m, m <= best)
		c.Line(&room, c.Tr(m.Name()), ui.Small().Strong().In(medal.Tone(m)))
		c.Number(room, "", medal.Mark(s.challenge, m), ui.Heading())
	}
}

// drawTable lists as many of the best games as there is room for. Each row opens its replay.
func (s *pageScreen) drawTable(c *ui.Canvas, room ui.Box) {
	const pitch, medalSize, badge, result = 25, 16, 1, 2
	key := s.challenge.Key
	if s.Records().Best(key) == nil {
		c.Placeholder(room, c.Tr("No record yet"))
		return
	}
	title := label.Counted(s.challenge.Rules.Goal().Count)
	if key.Mode.IsTimed() || s.challenge.Rules.Goal().Count.InSeconds() {
		title = label.ResultTitle(key.Mode)
	}
	cols := ui.Columns{
		{Share: 0.07, Align: scene.AlignLeft},
		badge:  {Share: 0.05},
		result: {Title: title, Share: 0.32, Align: scene.AlignRight},
		{Title: "PIECES/S", Share: 0.22, Align: scene.AlignRight},
		{Title: "DATE", Share: 0.34, Align: scene.AlignRight},
	}
	cols.DrawHead(c, room.CutTop(ui.Label().LineHeight(), 0).Inset(ui.SmallGap, 0))
	games := s.Records().Table(key).Best
	for i := range min(len(games), int(room.H/pitch)) {
		game, row := &games[i], room.CutTop(pitch, 0)
		s.panel.Add(c, row, "", func() ui.Request { return s.Watch(game.File) })
		row = row.Inset(ui.SmallGap, 0)
		won := s.challenge.MedalOf(game)
		medal.Draw(c, cols.Cell(row, badge).Centred(medalSize, medalSize), won, won > challenge.NoMedal)
		cols.DrawRow(c, row, result, scene.Ink, strconv.Itoa(i+1), "", label.Result(key.Mode, game.Result()).String(),
			label.PerSecond(game.Pieces, game.Duration).String(), label.Date(game.Started))
	}
}
