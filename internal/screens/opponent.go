package screens

import (
	"slices"

	"minofall/core"
	"minofall/internal/bot"
	"minofall/internal/match"
	"minofall/internal/play"
	"minofall/internal/store"
	"minofall/internal/tbp"
)

// seatBots gives each program's seat its mind.
func (k *kit) seatBots(session *play.Session) {
	setup := session.Match().Setup()
	for seat, p := range setup.Players {
		if p.IsBot() {
			p.Strength = min(p.Strength, bot.MaxStrength)
			session.Seat(seat, k.mindFor(p, setup.Rules, setup.Seed+uint64(seat)), play.PaceOf(p.Strength))
		}
	}
}

// mindFor takes an outside bot's command from the settings and nowhere else. A
// journal only has its name; if that is unknown here, our own bot stands in.
func (k *kit) mindFor(p match.Player, rules *core.Rules, seed uint64) bot.Mind {
	at := slices.IndexFunc(k.Settings.Bots, func(b store.OutsideBot) bool { return b.Name == p.Name })
	if p.Name != "" && at >= 0 && tbp.Supports(rules) {
		return tbp.Launch(k.Settings.Bots[at].Command)
	}
	return bot.New(p.Strength, seed)
}
