package library

import (
	"strings"

	"minofall/internal/base/i18n"
	"minofall/internal/game/records"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/view/label"
)

// This file is the browser's words for an online match.

// onlineMode is what the browser filters and sorts an online match by, in place of its mode.
const onlineMode seat.Mode = "online"

func listedMode(game *records.Summary) seat.Mode {
	if game.Online != nil {
		return onlineMode
	}
	return game.Mode
}

// shortName is label.Player, with a person's name cut to about the width of so many Latin letters.
func shortName(t *i18n.Translator, p seat.Player, seat, letters int) string {
	name := label.Player(t, p, seat)
	for end, r := range name {
		if letters--; scene.IsWide(r) {
			letters--
		}
		if letters < 0 && p.Name != "" {
			return name[:end] + "…"
		}
	}
	return name
}

// onlineText says whom a match was against, or between.
func onlineText(t *i18n.Translator, o *records.Online) string {
	const letters = 16
	kind, names := t.Tr("Online"), make([]string, len(o.Named))
	if o.Watched {
		kind = t.Tr("Watched")
	}
	for i, e := range o.Named {
		names[i] = shortName(t, e.Player(), e.Seat, letters/len(names))
	}
	who := strings.Join(names, ", ")
	if more := o.Others - len(names); more > 0 {
		who += " +" + scene.Count(more).String()
	}
	return label.Join(kind, who)
}

// onlineResult says how a match went: by its rounds if it had two sides, and otherwise by the player's place.
func onlineResult(t *i18n.Translator, game *records.Summary) (string, scene.Tone) {
	const letters = 12
	o, rounds := game.Online, ""
	if o.Sides == 2 && !o.Watched && game.Seat < len(game.Wins) {
		rounds = label.Wins(t, game.Wins[game.Seat], o.RivalWins)
	}
	switch {
	case o.Forfeited && !o.Watched && !o.Won:
		return label.Join(t.Tr("Forfeited"), rounds), scene.Muted
	case game.Unfinished():
		return label.Join(t.Tr("Unfinished"), rounds), scene.Muted
	case o.Winner == nil:
		return t.Tr("No winner"), scene.Muted
	case o.Watched && o.Winner.Team != 0:
		return t.Trf("Team {{.}} won", o.Winner.Team), scene.Ink
	case o.Watched:
		return t.Trf("{{.}} won", shortName(t, o.Winner.Player(), o.Winner.Seat, letters)), scene.Ink
	case o.Sides > 2:
		tone := scene.Ink
		if o.Won {
			tone = scene.Gold
		}
		return t.Trf("#{{.Place}} of {{.Count}}", i18n.Args{"Place": o.Place, "Count": o.Sides}), tone
	case o.Won:
		return label.Join(t.Tr("Won"), rounds), scene.Gold
	default:
		return label.Join(t.Tr("Lost"), rounds), scene.Ink
	}
}
