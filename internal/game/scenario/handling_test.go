package scenario_test

import "testing"

func TestEveryTapCounts(t *testing.T) {
	modern := under(t, "modern")
	modern.run(t,
		play{name: "within a millisecond", queue: "O", script: repeat(3, "+left -left") + "x=1"},
		play{
			name: "in order", queue: "TO",
			script: "+cw -cw +left -left +hard -hard +right -right board=...X....../...XX...../...X...... x=5",
		},
		play{name: "soft drops too", queue: "O", script: repeat(3, "+soft -soft") + "y=16"},
		play{name: "two hard drops", queue: "OO", script: repeat(2, "+hard -hard") + "pieces=2"},
	)
	under(t, "retro", `buttons.act = "at-once"`).run(t,
		play{name: "within a slow tick", queue: "O", script: repeat(3, "+left wait:2 -left wait:2") + "x=1"})
}

func TestHeldButtonsActOnce(t *testing.T) {
	under(t, "modern").run(t,
		play{name: "hard drop", queue: "OO", script: "+hard @5000 pieces=1"},
		play{name: "turn", queue: "TT", script: "+cw @900 shape=X./XX/X. hard shape=.X./XXX"},
		play{name: "hold", queue: "TIO", script: "+hold hard piece=O hold=T"},
	)
}

func TestDropGuard(t *testing.T) {
	under(t, "modern").run(t,
		play{name: "ignores a drop just after a timed lock", script: "sonic @500 pieces=1 @549 +hard @900 pieces=1"},
		play{name: "is over after 50 ms", script: "sonic @550 +hard pieces=2"},
		play{
			name: "can be longer", handling: `"drop_guard":200`,
			script: "sonic @699 +hard -hard pieces=1 @700 +hard pieces=2",
		},
		play{name: "can be off", handling: `"drop_guard":0`, script: "sonic @500 +hard pieces=2"},
		play{name: "leaves other buttons alone", queue: "OO", script: "sonic @500 +left x=3"},
	)
}

func TestDASPause(t *testing.T) {
	const handling = `"arr":0,"das_pause":100`
	under(t, "modern").run(t,
		play{
			name: "holds a charge back", handling: handling, queue: "OO", script: "+left @200 +hard @300 x=4 @301 x=0",
		},
		play{name: "lets a press through", handling: handling, queue: "OO", script: "+hard +left x=3"},
		play{name: "goes on charging", handling: handling, queue: "OO", script: "+hard +left @166 x=3 @167 x=0"},
	)
}

func TestButtonsOnEntry(t *testing.T) {
	const turn, hold = `"turn_on_entry":true`, `"hold_on_entry":true`
	under(t, "modern").run(t,
		play{name: "clockwise", handling: turn, queue: "OT", script: "+cw hard shape=X./XX/X."},
		play{name: "counter-clockwise", handling: turn, queue: "OT", script: "+ccw hard shape=.X/XX/.X"},
		play{name: "half turn", handling: turn, queue: "OT", script: "+flip hard shape=XXX/.X."},
		play{name: "not once released", handling: turn, queue: "OT", script: "+cw -cw hard shape=.X./XXX"},
		play{
			name: "never with a kick", handling: turn, board: repeat(20, "....X....."), queue: "IT",
			script: "left*3 +cw hard shape=.X./XXX x=3",
		},
		play{
			name: "the hold keeps it unturned", handling: turn, queue: "OTII",
			script: "+cw hard -cw hold hard hold shape=.X./XXX",
		},
		play{name: "hold", handling: hold, queue: "TIO", script: "+hold piece=I hard piece=T hold=O"},
		play{name: "which uses the hold up", handling: hold, queue: "TIO", script: "+hold hard -hold hold piece=T"},
		play{
			name: "hold, then turn", handling: turn + "," + hold,
			queue: "TOI", script: "+hold +cw hard hold=I shape=X./XX/X.",
		},
	)
	under(t, "retro").run(t, play{
		name: "no hold where the rules have none", handling: hold, queue: "TI", script: "+hold hard piece=I hold=none",
	})
}
