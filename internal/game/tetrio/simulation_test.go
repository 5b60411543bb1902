package tetrio_test

import (
	"maps"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/game/diagram"
	"minofall/internal/game/tetrio/tetriotest"
)

// The seed deals Z I J T O L S.

func boardOf(game *core.Game) string { return strings.Join(diagram.Of(game).Board, "/") }

func TestThePiecesAreDealtAsPublished(t *testing.T) {
	for want, options := range map[string]object{"ZIJTOLS": nil, "JLSZITO": {"seed": 1364665811, "no_szo": true}} {
		if got := read(t, solo(&stream{Options: options})).Journal.Header.Import.Rounds[0].Queues[0]; got[:7] != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestHandling(t *testing.T) {
	const zLeft, zMiddle = "ZZ......../.ZZ.......", "...ZZ...../....ZZ...."
	for name, c := range map[string]struct {
		stream *stream
		want   string
	}{
		"DAS has not charged": {
			(&stream{Pieces: 1}).Keys("+moveLeft").Wait(9.9).Keys("hardDrop"), "..ZZ....../...ZZ.....",
		},
		"DAS charges within a frame": {
			(&stream{Pieces: 1, Handling: object{"das": 9.5, "arr": 0}}).Keys("+moveLeft").Wait(9.5).Keys("hardDrop"),
			zLeft,
		},
		"a key held through the countdown is charged": {
			(&stream{Pieces: 1, Handling: object{"arr": 0}}).Keys("^moveLeft").Wait(1).Keys("hardDrop"), zLeft,
		},
		"the other direction keeps its charge": {
			(&stream{Pieces: 1, Handling: object{"arr": 0}}).Keys("^moveLeft moveRight hardDrop"), zLeft,
		},
		"unless the player cancels it": {
			(&stream{Pieces: 1, Handling: object{"arr": 0, "cancel": true}}).Keys("^moveLeft moveRight hardDrop"),
			zMiddle,
		},
		"the DAS cut holds back the next piece": {
			(&stream{Pieces: 2, Handling: object{"arr": 0, "dcd": 5}}).
				Keys("+moveLeft").Wait(20).Keys("hardDrop hardDrop"),
			"ZZ......../.ZZIIII...",
		},
		"a piece locks after 30 frames at rest": {
			(&stream{Pieces: 1, Handling: object{"sdf": 41}}).Keys("+softDrop").Wait(30), zMiddle,
		},
		"and not before": {(&stream{Handling: object{"sdf": 41}}).Keys("+softDrop").Wait(29), ""},
		"a piece with no resets left locks at once": {
			(&stream{Pieces: 1, Options: object{"lockresets": 2}, Handling: object{"sdf": 41}}).
				Keys("+softDrop").Wait(1).Keys("-softDrop moveLeft moveRight"), zMiddle,
		},
		"the guard ignores a hard drop": {
			(&stream{Pieces: 1, Handling: object{"sdf": 41, "safelock": true}}).
				Keys("+softDrop").Wait(32).Keys("-softDrop hardDrop"), zMiddle,
		},
		"IRS": {
			(&stream{Pieces: 2, Handling: object{"irs": "hold"}}).Keys("+rotate180 +rotateCW hardDrop hardDrop"),
			"....I...../....I...../....I...../....I...../....Z...../...ZZ...../...Z......",
		},
		"IHS": {
			(&stream{Pieces: 2, Options: object{"boardwidth": 5}, Handling: object{"ihs": "hold"}}).
				Keys("+hold hardDrop hardDrop"), ".ZZ../..ZZ./IIII.",
		},
		"one hold between locks": {(&stream{Pieces: 1}).Keys("hold hold hardDrop"), "...IIII..."},
		"or any number": {
			(&stream{Pieces: 1, Options: object{"infinite_hold": true}}).Keys("hold hold hardDrop"), zMiddle,
		},
		"heavy gravity acts as a piece spawns": {
			(&stream{Pieces: 2, Options: object{"g": 21}}).Keys("+hardDrop +rotateCW +hardDrop"),
			"......I.../......I.../...ZZ.I.../....ZZI...", // it kicks off the Z
		},
	} {
		t.Run(name, func(t *testing.T) {
			if got := boardOf(&read(t, solo(c.stream)).Results[0].Game); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

// narrow is a well four wide, in which holding the Z and dropping the I is a perfect clear.
func narrow(more object) *stream {
	options := object{"boardwidth": 4, "hasgarbage": true}
	maps.Copy(options, more)
	return &stream{Options: options, Pieces: 1, Lines: 1}
}

func TestAttacksCancelWhatIsWaiting(t *testing.T) {
	for name, c := range map[string]struct {
		options                      object
		waiting, attack, sent, still int
	}{
		"a perfect clear":   {nil, 0, 10, 10, 0},
		"without garbage":   {object{"hasgarbage": false}, 0, 0, 0, 0},
		"multiplied":        {object{"garbagemultiplier": 1.55}, 4, 15, 11, 0},
		"outweighed":        {object{"allclear_garbage": 5}, 12, 5, 0, 7},
		"double in openers": {object{"allclear_garbage": 5, "openerphase": 1}, 12, 5, 0, 2},
		"with back-to-back": {object{"allclear_b2b": 2}, 0, 11, 11, 0},
		"with its levels":   {object{"allclear_b2b": 4, "b2bchaining": true}, 0, 12, 12, 0},
		"no perfect clears": {object{"allclears": false}, 3, 0, 0, 3},
	} {
		t.Run(name, func(t *testing.T) {
			s := narrow(c.options).Attack(object{"iid": 1, "amt": c.waiting}).Keys("hold hardDrop")
			s.Garbage = object{"attack": c.attack, "sent": c.sent}
			game := &read(t, solo(s)).Results[0].Game
			if still, _ := game.Incoming(); still != c.still || game.Status().LastClear.Sent != c.sent {
				t.Errorf("%d rows wait after %+v", still, game.Status().LastClear)
			}
		})
	}
}

func TestAttacksThatCrossCancel(t *testing.T) {
	for seen, want := range []int{2, 12} {
		s := narrow(nil).Keys("hold hardDrop").Attack(object{"iid": 1, "amt": 12, "ackiid": seen})
		if got, _ := read(t, solo(s)).Results[0].Game.Incoming(); got != want {
			t.Errorf("with %d seen, %d rows wait", seen, got)
		}
	}
}

func TestGarbageWaitsAndRisesInTheOrderConfirmed(t *testing.T) {
	first, second := object{"iid": 1, "amt": 2, "column": 0}, object{"iid": 2, "amt": 2, "column": 9}
	s := &stream{Pieces: 2, Options: object{"garbagecap": 3}}
	s.Wait(6).Message("interaction", first).Attack(second).Wait(6).Message("interaction_confirm", first)
	s.Wait(13).Keys("hardDrop").Wait(6).Keys("hardDrop")
	game := read(t, tetriotest.Old(today, []*stream{s}))
	want := "...IIII.../...ZZ...../....ZZ..../XXXXXXXXX./XXXXXXXXX./.XXXXXXXXX"
	if got := boardOf(&game.Results[0].Game); got != want {
		t.Errorf("got %s", got)
	}
	v := reopen(t, game)
	for ms, want := range map[int][2]int{99: {0, 0}, 100: {4, 0}, 440: {4, 2}, 540: {1, 1}} {
		v.Seek(ms)
		if rows, ready := v.Battle().Seat(0).Game().Incoming(); [2]int{rows, ready} != want {
			t.Errorf("at %d ms, %d rows wait and %d are ready", ms, rows, ready)
		}
	}
}

func TestHolesFollowTheRuleOfTheFilesDate(t *testing.T) {
	var draws []int // as columns
	for state := int64(tetriotest.Seed); len(draws) < 3; {
		state = state * 16807 % 2147483647
		draws = append(draws, int((state-1)*4/2147483646))
	}
	// Under the newer rule, the attack that is cancelled draws twice, and so chooses the next hole.
	for date, want := range map[string]int{"2025-05-06T18:59:00Z": draws[0], "2025-05-06T19:00:00Z": draws[1]} {
		s := narrow(nil).Attack(object{"iid": 1, "amt": 1}).Keys("hold hardDrop").Attack(object{"iid": 2, "amt": 1})
		s.Wait(20).Keys("hardDrop").Pieces++
		game := &read(t, tetriotest.New(date, []*stream{s})).Results[0].Game
		if game.Row(0) != 0b1111&^(1<<want) {
			t.Errorf("%s: the row is %04b, and the hole should be %d", date, game.Row(0), want)
		}
	}
}
