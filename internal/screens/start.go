package screens

import (
	"math/rand/v2"
	"slices"

	"minofall/internal/match"
	"minofall/internal/play"
	"minofall/internal/replay"
	"minofall/internal/store"
)

// settle brings a remembered choice within what its mode and rules offer.
func settle(choice store.GameChoice, set store.RuleSet) store.GameChoice {
	t := set.Rules.Traits()
	if !goalFits(choice.Mode, choice.Goal) {
		choice.Goal = choice.Mode.UsualGoal(set.Rules)
	}
	if !choice.Mode.HasStartOptions() {
		choice.Level, choice.Rubble = 0, 0
	}
	choice.Level = clamp(choice.Level, t.FirstLevel, t.LastStartLevel)
	choice.Rubble = min(choice.Rubble, t.Rubble)
	return choice
}

func goalFits(mode match.Mode, goal int) bool {
	switch mode {
	case match.Marathon:
		return goal >= 0
	case match.Zen:
		return goal == 0
	default:
		return goal > 0
	}
}

func (k *kit) startSolo(choice store.GameChoice, set store.RuleSet) request {
	if set.Err != nil {
		k.warn(set.Err.Error())
		return stay()
	}
	return k.startSettled(settle(choice, set), set)
}

func (k *kit) startSettled(choice store.GameChoice, set store.RuleSet) request {
	return k.start(replay.Header{
		RulesID: set.ID,
		Setup: match.Setup{
			Mode: choice.Mode, Rules: set.Rules, Goal: choice.Goal, Level: choice.Level,
			NoGravity: choice.Mode == match.Zen && !choice.Gravity,
			Players:   []match.Player{{Rubble: choice.Rubble}},
		},
	}, seating{})
}

// start begins a game like the one that a header describes, with new pieces and today's handling.
func (k *kit) start(header replay.Header, seats seating) request {
	header.Started, header.TakenOver, header.Seed = k.Clock(), false, rand.Uint64()
	if k.Seed != nil {
		header.Seed = *k.Seed
	}
	header.Players = slices.Clone(header.Players)
	for seat := range header.Players {
		header.Players[seat].Handling = k.handlingFor(header.Players, seat)
	}
	session, err := play.Start(header)
	return k.begin(session, err, seats)
}

// begin plays a session that has just been made, unless making it failed.
func (k *kit) begin(session *play.Session, err error, seats seating) request {
	if err != nil {
		k.warn(err.Error())
		return stay()
	}
	open := func(seats seating) request {
		return overTitle(func() screen { return newGame(k, session, k.Store.Begin(session), seats) })
	}
	// Backing out of the joining must leave the game in progress as it is, so that comes first.
	if players := session.Match().Setup().Players; seats.lacks(players, k.pads) {
		return push(newJoin(k, players, seats, open))
	}
	return open(seats)
}

func (k *kit) continueGame() request {
	session, autosave, err := k.Store.Continue()
	if err != nil {
		k.warn(err.Error())
		return stay()
	}
	return push(newGame(k, session, autosave, seating{}))
}
