package editor

import (
	"reflect"
	"slices"
	"strings"

	"minofall/core"
	"minofall/internal/files/config"
	"minofall/internal/game/diagram"
	"minofall/internal/game/fumen"
	"minofall/internal/game/pattern"
)

// undoDepth is how many changes can be taken back.
const undoDepth = 1000

// contents is what is being edited. Most have one page; a pasted fumen may have many.
type contents struct {
	name  string
	rules config.RuleSet
	pages []fumen.QueuedPage
}

// document is the contents with their history.
// An edit never writes into a page's slices, so copies of a page can share them.
type document struct {
	contents
	at           int // the page on show
	past, future []change
	// Each edit gives the document a new revision. saved is the one that was last opened or saved.
	revision, saved, revisions int
	saving                     *pendingSave // nil unless the disk has yet to answer
	showSavedUntil             int
}

// change is an edit, or the reverse of one, as undo and redo keep it.
type change struct {
	kind     changeKind
	at       int
	page     fumen.QueuedPage
	revision int
}

type changeKind int

const (
	replacesPage changeKind = iota
	insertsPage
	removesPage
	mirrorsPages
)

func (d *document) page() *fumen.QueuedPage { return &d.pages[d.at] }

func (d *document) traits() core.Traits { return d.rules.Rules.Traits() }

// Unsaved reports whether leaving would lose changes.
func (d *document) Unsaved() bool { return d.revision != d.saved || d.saving != nil }

func (d *document) load(c contents) { *d = document{contents: c} }

func (d *document) turnTo(page int) { d.at = min(max(page, 0), len(d.pages)-1) }

// edit changes the page on show, as one step of undo. It reports whether that made any difference.
func (d *document) edit(apply func(*fumen.QueuedPage)) bool {
	before := change{at: d.at, page: *d.page(), revision: d.revision}
	apply(d.page())
	if samePage(before.page, *d.page()) {
		return false
	}
	d.remember(before)
	return true
}

// remember makes a change one step of undo.
func (d *document) remember(before change) {
	if len(d.past) == undoDepth {
		d.past = slices.Delete(d.past, 0, 1)
	}
	d.revisions++
	d.past, d.future, d.revision = append(d.past, before), nil, d.revisions
}

func samePage(a, b fumen.QueuedPage) bool {
	return slices.Equal(a.Board, b.Board) && a.Queue == b.Queue && a.Hold == b.Hold && a.Bag == b.Bag &&
		a.Pattern == b.Pattern && a.Goal == b.Goal && reflect.DeepEqual(a.Details, b.Details)
}

func (d *document) undo() { d.restore(&d.past, &d.future) }

func (d *document) redo() { d.restore(&d.future, &d.past) }

// restore applies the latest change of one stack, and puts its reverse on the other.
func (d *document) restore(from, to *[]change) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	c := (*from)[last]
	*from, *to = (*from)[:last], append(*to, d.apply(c))
	d.revision = c.revision
}

// apply makes a change, and returns its reverse.
func (d *document) apply(c change) change {
	reverse := change{kind: c.kind, at: c.at, revision: d.revision}
	switch c.kind {
	case replacesPage:
		reverse.page, d.pages[c.at] = d.pages[c.at], c.page
	case insertsPage:
		reverse.kind, d.pages = removesPage, slices.Insert(d.pages, c.at, c.page)
	case removesPage:
		reverse.kind, reverse.page = insertsPage, d.pages[c.at]
		d.pages = slices.Delete(d.pages, c.at, c.at+1)
	case mirrorsPages:
		d.mirrorPages()
	}
	d.turnTo(c.at)
	return reverse
}

// addPage puts a page after the one on show, with what that one leaves.
func (d *document) addPage() {
	d.remember(d.apply(change{kind: insertsPage, at: d.at + 1, page: pageAfter(*d.page(), d.traits().Width)}))
}

// removePage leaves the last page alone.
func (d *document) removePage() {
	if len(d.pages) > 1 {
		d.remember(d.apply(change{kind: removesPage, at: d.at}))
	}
}

// pageAfter locks a page's piece and clears its full rows, as the next page of a fumen does.
func pageAfter(p fumen.QueuedPage, width int) fumen.QueuedPage {
	if piece := p.Piece; piece != nil && p.Locks() {
		for _, c := range piece.Cells {
			setCell(&p, width, core.Point{X: c[0], Y: c[1]}, kindIn(piece.Type))
		}
		p.Queue = strings.TrimPrefix(p.Queue, piece.Type)
	}
	p.Board, p.Details = p.WithoutFullRows(width), fumen.Details{Garbage: p.Garbage}
	return p
}

// kindIn returns the piece that a hold or a queue begins with, or Empty.
func kindIn(letters string) core.Kind {
	if letters == "" {
		return core.Empty
	}
	return diagram.KindOf(rune(letters[0]))
}

func cellAt(board []string, at core.Point) core.Kind {
	if at.Y >= len(board) {
		return core.Empty
	}
	return diagram.KindOf([]rune(board[len(board)-1-at.Y])[at.X])
}

// setCell paints one cell. Painting on the page's piece takes that piece away.
func setCell(p *fumen.QueuedPage, width int, at core.Point, kind core.Kind) {
	if p.Piece != nil && slices.Contains(p.Piece.Cells, [2]int{at.X, at.Y}) {
		p.Piece, p.Rotation = nil, ""
	}
	if cellAt(p.Board, at) == kind {
		return
	}
	empty := strings.Repeat(".", width)
	board := append(slices.Repeat([]string{empty}, max(at.Y+1-len(p.Board), 0)), p.Board...)
	row := []rune(board[len(board)-1-at.Y])
	row[at.X] = rune(kind.String()[0])
	board[len(board)-1-at.Y] = string(row)
	for len(board) > 0 && board[0] == empty {
		board = board[1:]
	}
	p.Board = board
}

func (d *document) clear() {
	d.edit(func(p *fumen.QueuedPage) { p.Board, p.Piece, p.Rotation, p.Garbage = nil, nil, "", "" })
}

// mirror turns every page over, since each follows from the one before.
func (d *document) mirror() {
	if d.mirrorPages() {
		d.remember(change{kind: mirrorsPages, at: d.at, revision: d.revision})
	}
}

// mirrorPages is its own reverse. It reports whether it made any difference.
func (d *document) mirrorPages() (changed bool) {
	width := d.traits().Width
	for i, page := range d.pages {
		d.pages[i] = mirrored(page, width)
		changed = changed || !samePage(page, d.pages[i])
	}
	return changed
}

func mirrored(p fumen.QueuedPage, width int) fumen.QueuedPage {
	p.Diagram, p.Garbage = p.Diagram.Mirror(), diagram.Diagram{Board: []string{p.Garbage}}.Mirror().Board[0]
	p.Pattern = pattern.Mirror(p.Pattern)
	if p.Piece == nil {
		return p
	}
	piece := &fumen.Piece{Type: diagram.Diagram{Queue: p.Piece.Type}.Mirror().Queue}
	for _, c := range p.Piece.Cells {
		piece.Cells = append(piece.Cells, [2]int{width - 1 - c[0], c[1]})
	}
	p.Piece = piece
	switch p.Rotation {
	case "left":
		p.Rotation = "right"
	case "right":
		p.Rotation = "left"
	}
	return p
}
