package review

import (
	"minofall/core"
	"minofall/internal/bots/bot"
)

// Place says roughly where a piece goes, as one player would tell another.
type Place string

// The places. Those after the first five compare a move with another of the same piece.
const (
	LeftWall     Place = "left-wall"
	OnLeft       Place = "left"
	InMiddle     Place = "middle"
	OnRight      Place = "right"
	RightWall    Place = "right-wall"
	FurtherLeft  Place = "further-left"
	FurtherRight Place = "further-right"
	Turned       Place = "turned"
	Tucked       Place = "tucked"
	OnTop        Place = "on-top"
	SpunIn       Place = "spun-in"
)

// footprint is the box around a piece's cells, and the cells within it, four bits to a row.
type footprint struct {
	left, right, bottom, top int
	shape                    uint16
}

func footprintOf(rules *core.Rules, piece core.Piece) footprint {
	cells := rules.Cells(piece)
	f := footprint{left: cells[0].X, right: cells[0].X, bottom: cells[0].Y, top: cells[0].Y}
	for _, c := range cells {
		f.left, f.right, f.bottom, f.top = min(f.left, c.X), max(f.right, c.X), min(f.bottom, c.Y), max(f.top, c.Y)
	}
	for _, c := range cells {
		f.shape |= 1 << (4*(c.Y-f.bottom) + c.X - f.left)
	}
	return f
}

// place divides the field into its walls and, between them, by where the footprint's centre lies.
func (f footprint) place(width int) Place {
	offCentre := f.left + f.right + 1 - width // in half columns
	switch {
	case f.left == 0 && f.right < width-1:
		return LeftWall
	case f.right == width-1 && f.left > 0:
		return RightWall
	case 4*offCentre < -width:
		return OnLeft
	case 4*offCentre > width:
		return OnRight
	default:
		return InMiddle
	}
}

// placeBeside says where the better move goes, in a way that tells it from the played one.
func placeBeside(rules *core.Rules, played, better bot.Move) Place {
	p, b, width := footprintOf(rules, played.Piece), footprintOf(rules, better.Piece), rules.Traits().Width
	overlap := b.left <= p.right && p.left <= b.right
	switch place := b.place(width); {
	case played.Piece.Kind != better.Piece.Kind, !overlap && place != p.place(width):
		return place
	case better.Spin != core.NoSpin && played.Spin == core.NoSpin && overlap:
		return SpunIn
	case b.shape != p.shape && place != p.place(width) && (place == LeftWall || place == RightWall):
		return place
	case b.shape != p.shape && overlap:
		return Turned
	case b.left < p.left:
		return FurtherLeft
	case b.left > p.left:
		return FurtherRight
	case b.bottom < p.bottom:
		return Tucked
	case b.bottom > p.bottom:
		return OnTop
	default:
		return place
	}
}
