package reason

import (
	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/teach/outcome"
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

// PlaceOf divides the field into its walls and, between them, by where the footprint's centre lies.
func PlaceOf(f outcome.Footprint, width int) Place {
	offCentre := f.Left + f.Right + 1 - width // in half columns
	switch {
	case f.Left == 0 && f.Right < width-1:
		return LeftWall
	case f.Right == width-1 && f.Left > 0:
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
	p, b := outcome.FootprintOf(rules, played.Piece), outcome.FootprintOf(rules, better.Piece)
	width := rules.Traits().Width
	overlap := b.Left <= p.Right && p.Left <= b.Right
	switch place := PlaceOf(b, width); {
	case played.Piece.Kind != better.Piece.Kind, !overlap && place != PlaceOf(p, width):
		return place
	case better.Spin != core.NoSpin && played.Spin == core.NoSpin && overlap:
		return SpunIn
	case b.Shape != p.Shape && place != PlaceOf(p, width) && (place == LeftWall || place == RightWall):
		return place
	case b.Shape != p.Shape && overlap:
		return Turned
	case b.Left < p.Left:
		return FurtherLeft
	case b.Left > p.Left:
		return FurtherRight
	case b.Bottom < p.Bottom:
		return Tucked
	case b.Bottom > p.Bottom:
		return OnTop
	default:
		return place
	}
}
