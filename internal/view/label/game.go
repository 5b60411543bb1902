package label

import (
	"slices"
	"strings"

	"minofall/internal/base/i18n"
	"minofall/internal/game/records"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/view/ui"
)

// NameCutter shortens one of so many players' names that stand in a text.
type NameCutter func(name string, among int) string

// WholeName is the [NameCutter] for a text that has room.
func WholeName(name string, _ int) string { return name }

// NamesWithin lets names share most of a cell, and leaves the rest for the words around them.
func NamesWithin(c *ui.Canvas, cell ui.Box, s ui.Style) NameCutter {
	const share = 2.0 / 3
	return func(name string, among int) string { return c.Shorten(name, s, cell.W*share/float32(among)) }
}

// Played says what a listed game was, and against whom. ownName is the player's name in imports, or "".
func Played(t *i18n.Translator, game *records.Summary, ownName string, cut NameCutter) string {
	switch {
	case game.Imported != nil:
		return importedText(t, game, ownName, cut)
	case game.Online != nil:
		return onlineText(t, game.Online, cut)
	case game.Opponent == nil:
		return Leaderboard(t, game.LeaderboardKey)
	default:
		return Join(Mode(t, game.Mode), Player(t, *game.Opponent, 0), Rules(t, game.Rules))
	}
}

// HowItWent gives the result of a listed game. ownName is as for [Played].
func HowItWent(t *i18n.Translator, game *records.Summary, ownName string, cut NameCutter) (string, scene.Tone) {
	switch {
	case game.Imported != nil && len(game.Wins) == 2:
		return importedResult(t, game, ownName)
	case game.Online != nil:
		return onlineResult(t, game, cut)
	case game.Unfinished():
		return Join(t.Tr("Unfinished"), progressText(t, game)), scene.Muted
	case len(game.Wins) == 2:
		return progressText(t, game), scene.Ink
	default:
		return Result(game.Mode, game.Result()).String(), scene.Ink
	}
}

// progressText says how far a game got: in rounds, in lines for a race, or else by its result.
func progressText(t *i18n.Translator, game *records.Summary) string {
	switch {
	case len(game.Wins) == 2:
		return Wins(t, game.Wins[game.Seat&1], game.Wins[1-game.Seat&1])
	case game.Mode.IsRace():
		lines := i18n.Plural{One: "{{.Lines}} line", Other: "{{.Lines}} lines"}
		return t.Trnf(lines, game.Lines, i18n.Args{"Lines": scene.Count(game.Lines)})
	default:
		return Result(game.Mode, game.Result()).String()
	}
}

// importedText says where a game came from, and names its players other than this machine's.
func importedText(t *i18n.Translator, game *records.Summary, ownName string, cut NameCutter) string {
	others := slices.Clone(game.Imported.Names)
	if own, found := game.Imported.SeatNamed(ownName); found {
		others = slices.Delete(others, own, own+1)
	}
	for i, name := range others {
		others[i] = cut(ui.Printable(name), len(others)+1)
	}
	mode := ""
	if len(game.Wins) == 0 {
		mode = Mode(t, game.Mode)
	}
	return Join(Rules(t, game.Rules), mode, strings.Join(others, ", "))
}

// importedResult gives a match's rounds, and says who won if the player was in it.
func importedResult(t *i18n.Translator, game *records.Summary, ownName string) (string, scene.Tone) {
	own, found := game.Imported.SeatNamed(ownName)
	ours, theirs := game.Wins[own&1], game.Wins[1-own&1]
	switch rounds := Wins(t, ours, theirs); {
	case !found || ours == theirs:
		return rounds, scene.Ink
	case ours > theirs:
		return Join(t.Tr("Won"), rounds), scene.Gold
	default:
		return Join(t.Tr("Lost"), rounds), scene.Ink
	}
}

// entrantName cuts only a name that was typed. One such as "Computer 7" would lose what tells it apart.
func entrantName(t *i18n.Translator, e records.Entrant, among int, cut NameCutter) string {
	name := Player(t, e.Player(), e.Seat)
	if e.Player().Name == "" {
		return name
	}
	return cut(name, among)
}

// onlineText says whom a match was against, or between.
func onlineText(t *i18n.Translator, o *records.Online, cut NameCutter) string {
	kind, names := t.Tr("Online"), make([]string, len(o.Named))
	if o.Watched {
		kind = t.Tr("Watched")
	}
	for i, e := range o.Named {
		names[i] = entrantName(t, e, len(names), cut)
	}
	who := strings.Join(names, ", ")
	if more := o.Others - len(names); more > 0 {
		who += " +" + scene.Count(more).String()
	}
	return Join(kind, who)
}

// onlineResult says how a match went: by its rounds if it had two sides, and otherwise by the player's place.
func onlineResult(t *i18n.Translator, game *records.Summary, cut NameCutter) (string, scene.Tone) {
	o, rounds := game.Online, ""
	if o.Sides == 2 && !o.Watched && game.Seat < len(game.Wins) {
		rounds = Wins(t, game.Wins[game.Seat], o.RivalWins)
	}
	switch {
	case o.Forfeited && !o.Watched && !o.Won:
		return Join(t.Tr("Forfeited"), rounds), scene.Muted
	case game.Unfinished():
		return Join(t.Tr("Unfinished"), rounds), scene.Muted
	case o.Winner == nil:
		return t.Tr("No winner"), scene.Muted
	case o.Watched && o.Winner.Team != 0:
		return t.Trf("Team {{.}} won", o.Winner.Team), scene.Ink
	case o.Watched:
		return t.Trf("{{.}} won", entrantName(t, *o.Winner, 1, cut)), scene.Ink
	case o.Sides > 2:
		tone := scene.Ink
		if o.Won {
			tone = scene.Gold
		}
		return t.Trf("#{{.Place}} of {{.Count}}", i18n.Args{"Place": o.Place, "Count": o.Sides}), tone
	case o.Won && game.Outcome == seat.Forfeited:
		return t.Tr("Won by forfeit"), scene.Gold // a narrow column has no room for the rounds too
	case o.Won:
		return Join(t.Tr("Won"), rounds), scene.Gold
	default:
		return Join(t.Tr("Lost"), rounds), scene.Ink
	}
}
