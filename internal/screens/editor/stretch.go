package editor

import (
	"context"
	"strings"

	"minofall/core"
	"minofall/internal/game/diagram"
	"minofall/internal/game/fumen"
	"minofall/internal/game/play"
	"minofall/internal/scene"
	"minofall/internal/view/ui"
)

// Stretch is part of a replay as pages: one for each piece, and a last one with what they left.
type Stretch struct {
	width int
	pages []fumen.QueuedPage
	// cut says that the rest is too tall or too long for a fumen.
	cut bool
}

// StretchOf plays a seat's pieces between two moments. It may run on any goroutine.
func StretchOf(ctx context.Context, viewer *play.Viewer, seat, from, to int) (Stretch, error) {
	rules := viewer.Header().Rules
	s := Stretch{width: rules.Traits().Width}
	if s.width != fumen.Width {
		return s, nil
	}
	last, err := viewer.Placements(ctx, seat, from, to, func(p *play.Placement) bool {
		page := fumen.QueuedPage{Diagram: diagram.Of(&p.Spawned), Quiz: true}
		// Garbage may have risen since the piece spawned.
		page.Board, page.Piece = diagram.Of(&p.Before).Board, pieceOf(rules, p.Piece)
		return s.add(page)
	})
	if err != nil {
		return s, err
	}
	if !s.cut {
		s.add(fumen.QueuedPage{Diagram: diagram.Of(last), Quiz: true})
	}
	s.joinQueues()
	return s, nil
}

func pieceOf(rules *core.Rules, p core.Piece) *fumen.Piece {
	piece := &fumen.Piece{Type: p.Kind.String()}
	for _, c := range rules.Cells(p) {
		piece.Cells = append(piece.Cells, [2]int{c.X, c.Y})
	}
	return piece
}

// add reports whether there was room. A first page is always taken, so that copying it says what is wrong.
func (s *Stretch) add(page fumen.QueuedPage) bool {
	s.cut = len(s.pages) == fumen.MaxPages || (len(s.pages) > 0 && rowsOf(&page) > fumen.Height)
	if !s.cut {
		s.pages = append(s.pages, page)
	}
	return !s.cut
}

// joinQueues extends each page's queue by the pieces that came after it. A quiz then runs on from page to
// page by itself, which makes the fumen several times shorter than if each page stored its own previews.
func (s *Stretch) joinQueues() {
	for i := len(s.pages) - 2; i >= 0; i-- {
		page, next, used := &s.pages[i], &s.pages[i+1], 1
		if page.Hold == "" && next.Hold != "" {
			used++
		}
		if used <= len(page.Queue) && used+len(next.Queue) <= fumen.MaxQueue &&
			strings.HasPrefix(next.Queue, page.Queue[used:]) {
			page.Queue = page.Queue[:used] + next.Queue
		}
	}
}

// Copy puts the stretch on the clipboard, and tells the player how that went.
func (s Stretch) Copy(env *ui.Env) {
	if s.width != fumen.Width {
		refuseWidth(env, s.width)
		return
	}
	copied := copyPages(env, s.pages)
	if copied && s.cut {
		last := scene.Count(len(s.pages))
		env.Warn(env.Trf("The copy stops at page {{.}}. A fumen holds no more than 23 rows and 10,000 pages.", last))
	}
}
