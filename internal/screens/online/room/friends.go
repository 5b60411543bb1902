package room

import (
	"slices"

	"minofall/internal/base/i18n"
	"minofall/internal/game/friends"
	"minofall/internal/game/replay"
	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// amongFriends says what a match did to the player's rating, and how they now stand against each opponent.
// It is empty until the match has been filed, and for one that was only watched.
func amongFriends(t *i18n.Translator, circle *friends.Circle, h *replay.Header) string {
	id, self := friends.IDOf(h), circle.Person(h.Players[h.OwnSeat()].Key)
	isThis := func(m *friends.Match) bool { return m.ID == id }
	if h.Watched || self == nil || !slices.ContainsFunc(self.Matches, isThis) {
		return ""
	}
	var parts []string
	if step, rated := self.StepOf(id); rated {
		change := label.Change(step.After - step.Before)
		args := i18n.Args{"Rating": label.Rating(step.After, step.Provisional), "Change": change}
		parts = append(parts, t.Trf("Your rating: {{.Rating}} ({{.Change}})", args))
	}
	for seat, p := range h.Players {
		own, other := circle.HeadToHead(self.Key, p.Key)
		if own.Matches+other.Matches > 0 && !h.Allies(seat, h.OwnSeat()) {
			score := label.Wins(t, own.Matches, other.Matches)
			args := i18n.Args{"Name": label.Among(t, h.Players, seat), "Score": score}
			parts = append(parts, t.Trf("{{.Score}} in all against {{.Name}}", args))
		}
	}
	return label.Join(parts...)
}

// drawAmongFriends uses up a line at the top of the results, if there is anything to say.
func (s *resultScreen) drawAmongFriends(c *ui.Canvas, page *ui.Box) {
	if words := amongFriends(c.Translator, s.room.Store.Friends(), &s.run.Journal().Header); words != "" {
		style := ui.Body().In(scene.Accent).Centred()
		c.Text(page.CutTop(style.LineHeight(), ui.SmallGap), c.Shorten(words, style, page.W), style)
	}
}

// suggestion returns the row that offers an attack for the member, from past results.
// There is none for a spectator, for someone who has no key to be known by, or while attacks cannot be changed.
func (s *memberScreen) suggestion() []ui.Item {
	t, m, room := s.env.Translator, &s.member, &s.session.Room
	if m.Key == "" || m.Watching || s.attackItem().Adjust == nil {
		return nil
	}
	var opponents []friends.Opponent
	for _, other := range session.Seated(room, false) {
		if !room.Settings.Teams || other.Team != m.Team {
			opponents = append(opponents, friends.Opponent{Key: other.Key, Attack: other.Attack})
		}
	}
	item := ui.Item{Label: t.Tr("Suggested attack"), Value: t.Tr("Too few matches"), Tone: scene.Muted}
	circle := s.Store.Friends()
	if circle == nil {
		item.Value = t.Tr("Reading the replays…")
		return []ui.Item{item}
	}
	found, enough := circle.Suggest(m.Key, opponents)
	if !enough {
		item.Help = t.Trf("This computer must have seen {{.}} rated matches of this player, and of an opponent.",
			friends.EnoughMatches)
		return []ui.Item{item}
	}
	attack := ui.Clamp(found.Attack, protocol.LeastAttack, protocol.MostAttack)
	item.Value, item.Tone, item.Verb = label.Times(attack), scene.Accent, "Accept"
	item.Help = t.Trf("Rated {{.Rating}} from {{.Matches}} matches seen here. Their opponents average {{.Against}}.",
		i18n.Args{"Rating": scene.Count(found.Rating), "Matches": found.Matches, "Against": scene.Count(found.Against)})
	if attack != found.Attack {
		item.Help = label.Sentences(t, item.Help, t.Tr("That is the limit, so change an opponent's attack too."))
	}
	item.Choose = ui.Staying(func() { m.Attack = attack })
	return []ui.Item{item}
}
