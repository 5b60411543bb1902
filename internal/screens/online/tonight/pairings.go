package tonight

import (
	"slices"
	"strconv"

	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/online/reach"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/ui"
)

// pairingsScreen shows the round robin's grid, or the bracket.
type pairingsScreen struct {
	ui.Base
	stay *session.Session
	list ui.List
}

// HasPairings reports whether there is a grid or a bracket to show.
func HasPairings(stay *session.Session) bool {
	format := stay.Room.Settings.Format
	return len(stay.Evening().Pairings) > 0 && (format == protocol.RoundRobin || format == protocol.Bracket)
}

// OpenPairings opens the page of who plays whom.
func OpenPairings(stay *session.Session) ui.Request { return ui.Push(&pairingsScreen{stay: stay}) }

func (s *pairingsScreen) Name() string { return "pairings" }

func (s *pairingsScreen) Update(int) ui.Request { return s.stay.StayWhile(HasPairings(s.stay)) }

func (s *pairingsScreen) Handle(in control.Input) ui.Request {
	s.list.Move(s.stay.Env, in, len(s.entrants()))
	return ui.Stay()
}

func (s *pairingsScreen) Draw(c *ui.Canvas) {
	format := s.stay.Room.Settings.Format
	name, _ := session.AboutFormat(format)
	page := c.Page(c.Tr(name))
	status, tone := s.stay.WaitingFor()
	if champion := s.stay.AboutChampion(); champion != "" {
		status, tone = champion, scene.Gold
	}
	c.Paragraph(&page, status, ui.Large().In(tone).Strong())
	if format == protocol.Bracket {
		drawBracket(c, c.Card(page, ""), s.stay)
	} else {
		c.FittedCard(&page, "", func(room *ui.Box) { s.drawGrid(c, room) })
	}
	reach.TakeReply(c, s.stay)
}

// entrants returns those who have a pairing, in the table's order.
func (s *pairingsScreen) entrants() (members []int) {
	e := s.stay.Evening()
	for _, row := range e.Table {
		if slices.ContainsFunc(e.Pairings, func(p protocol.Pairing) bool { return p.Has(row.Member) }) {
			members = append(members, row.Member)
		}
	}
	return members
}

// drawGrid gives each entrant a numbered row and a column. A cell is the result of the row's player.
func (s *pairingsScreen) drawGrid(c *ui.Canvas, b *ui.Box) {
	const lowest, tallest, widestCell, widthForName, numberWidth = 24, 64, 130, 80, 26
	members := s.entrants()
	count := float32(len(members))
	gridWidth := min(count*widestCell, b.W*0.74)
	head := b.CutTop(ui.Label().LineHeight(), 2)
	head = head.CutRight(gridWidth, 0)
	for i, member := range members {
		place, title, style := head.Share(i, len(members), 3), strconv.Itoa(i+1), ui.Small().Strong().Centred()
		if place.W >= widthForName {
			title = c.Shorten(s.stay.NameOf(member), style, place.W)
		}
		c.Text(place, title, style)
	}
	pitch := ui.Clamp(b.H/max(count, 1), lowest, tallest)
	scrolls := pitch*count > b.H+1
	s.list.Draw(c, b.CutTop(pitch*count, 0), pitch, len(members), scrolls, func(i int, row ui.Box) {
		cells, name := row.CutRight(gridWidth, ui.SmallGap), ui.Body().Strong().In(s.stay.ToneOf(members[i]))
		c.Text(row.CutLeft(numberWidth, ui.SmallGap), strconv.Itoa(i+1), ui.Small().Strong().Right())
		c.Text(row, c.Shorten(s.stay.NameOf(members[i]), name, row.W), name)
		for j, other := range members {
			at := slices.IndexFunc(s.stay.Evening().Pairings, func(p protocol.Pairing) bool {
				return i != j && p.Has(members[i]) && p.Has(other)
			})
			if at >= 0 {
				drawCell(c, cells.Share(j, len(members), 3), s.stay, &s.stay.Evening().Pairings[at], members[i])
			}
		}
	})
}

// drawCell shows a pairing from one member's side. A cell too narrow for the score has a sign.
func drawCell(c *ui.Canvas, b ui.Box, stay *session.Session, p *protocol.Pairing, member int) {
	fill, ink, sign := scene.Highlight, scene.Ink, ""
	switch {
	case p.Stage == protocol.PairPending:
		c.Outline(b, scene.Line, ui.SmallGap, 1.3)
		return
	case !p.Decided():
		fill, ink, sign = scene.Accent, scene.Background, "…"
	case p.Winner == member:
		fill, ink, sign = scene.Good, scene.Background, "✓"
	case p.Winner == 0:
		sign = "="
	default:
		sign = "×"
	}
	c.RoundedRect(b, fill, ui.SmallGap)
	style, words := ui.Body().In(ink).Strong().Centred(), ""
	if rounds, known := roundsOf(stay, p); known {
		own := slices.Index(p.Members[:], member)
		words = score(rounds[own], rounds[1-own])
	} else if p.Stage == protocol.PairForfeited && p.Winner != member {
		words = c.Tr("Forfeit")
	}
	if words == "" || c.Width(words, style) > b.W-4 {
		words = sign
	}
	c.Text(b, words, style)
}

// roundsOf returns the rounds that each of a pair has won, if they are playing or have played.
func roundsOf(stay *session.Session, p *protocol.Pairing) (rounds [2]int, known bool) {
	if live := stay.Evening().MatchOf(p.Members[0]); live != nil && p.Stage == protocol.PairPlaying {
		own := slices.Index(live.Members, p.Members[0])
		return [2]int{live.Score[own], live.Score[(own+1)%len(live.Score)]}, true
	}
	return p.Score, p.Stage == protocol.PairPlayed
}

// drawBracket gives each round a column, with a line from each pairing to the one that its winner goes to.
func drawBracket(c *ui.Canvas, b ui.Box, stay *session.Session) {
	const gap, widest, tallest, stroke = 20, 260, 76, 2
	var rounds [][]protocol.Pairing
	for i, p := range stay.Evening().Pairings {
		if i == 0 || p.Round != stay.Evening().Pairings[i-1].Round {
			rounds = append(rounds, nil)
		}
		rounds[len(rounds)-1] = append(rounds[len(rounds)-1], p)
	}
	b = b.Within(float32(len(rounds))*(widest+gap), b.H)
	height := min(b.H/float32(len(rounds[0]))-ui.SmallGap, tallest)
	for r, pairings := range rounds {
		column := b.Share(r, len(rounds), gap)
		for i := range pairings {
			place := column.Cell(i, 1, len(pairings), 0)
			middle := place.Y + (place.H-stroke)/2
			if r > 0 {
				c.RoundedRect(ui.BoxAt(place.X-gap/2, middle-place.H/4, stroke, place.H/2+stroke), scene.Line, 0)
				c.RoundedRect(ui.BoxAt(place.X-gap/2, middle, gap/2, stroke), scene.Line, 0)
			}
			if r < len(rounds)-1 {
				c.RoundedRect(ui.BoxAt(place.Right(), middle, gap/2, stroke), scene.Line, 0)
			}
			drawPair(c, place.Centred(place.W, height), stay, &pairings[i])
		}
	}
}

// drawPair writes the two names of a bracket's pairing, one over the other, each with its rounds.
func drawPair(c *ui.Canvas, b ui.Box, stay *session.Session, p *protocol.Pairing) {
	c.RoundedRect(b, scene.Highlight, ui.ButtonRadius)
	if p.Stage == protocol.PairCalled || p.Stage == protocol.PairPlaying {
		c.Outline(b, scene.Accent, ui.ButtonRadius, 2)
	}
	rounds, known := roundsOf(stay, p)
	for i, member := range p.Members {
		line := b.Inset(ui.ButtonRadius, 2).Cell(i, 1, 2, 0)
		style := ui.Body().In(stay.ToneOf(member)).Strong()
		switch {
		case member == 0 && p.Stage == protocol.PairBye:
			c.Text(line, c.Tr("No opponent"), ui.Small())
			continue
		case member == 0:
			continue
		case p.Decided() && p.Winner != member:
			style = ui.Body().In(scene.Muted)
		}
		switch {
		case known:
			c.Inline(&line, strconv.Itoa(rounds[i]), style.Right())
		case p.Winner == member:
			c.Inline(&line, "✓", style.Right())
		case p.Stage == protocol.PairForfeited && line.W > 160:
			c.Inline(&line, c.Tr("Forfeit"), ui.Small().Right())
		}
		c.Text(line, c.Shorten(stay.NameOf(member), style, line.W), style)
	}
}
