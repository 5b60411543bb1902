package hud

import (
	"minofall/internal/base/i18n"
	"minofall/internal/game/challenge"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/view/medal"
)

// nextMedal is the medal to play for in a challenge, and no figure in any other game. In a race, it is the
// best that the clock still allows. Otherwise it is the next to reach.
func nextMedal(of *challenge.Challenge, s *seatFigures) figure {
	const whole = 1000
	if of == nil {
		return figure{}
	}
	result := s.Progress()
	switch {
	case s.mode.Mode.IsTimed():
		result = int64(s.Now())
	case s.mode.Ranking == seat.ByScore:
		result = s.Game().Status().Score
	}
	next, race := of.MedalFor(result), s.mode.Mode.IsRace()
	won := !race && next == challenge.Gold
	if !race && !won {
		next++
	}
	if next == challenge.NoMedal {
		return figure{}
	}
	f := plainFigure([...]i18n.Msg{"BRONZE", "SILVER", "GOLD"}[next-challenge.Bronze], medal.Mark(of, next))
	part := int(min(result*whole/of.Mark(next), whole))
	if race {
		part = whole - part
	}
	f.value.tone, f.meter = medal.Tone(next), meter{part: part, whole: whole, tone: medal.Tone(next)}
	if won {
		f.value = reading{around: "Earned", tone: scene.Gold}
	}
	return f
}
