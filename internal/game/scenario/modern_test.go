package scenario_test

import (
	"fmt"
	"math"
	"testing"
)

func TestModernSpawn(t *testing.T) {
	under(t, "modern").run(t,
		play{name: "I", queue: "I", script: "shape=XXXX x=3 y=19"},
		play{name: "O", queue: "O", script: "shape=XX/XX x=4 y=19"},
		play{name: "T", queue: "T", script: "shape=.X./XXX x=3 y=19"},
		play{name: "S", queue: "S", script: "shape=.XX/XX. x=3 y=19"},
		play{name: "Z", queue: "Z", script: "shape=XX./.XX x=3 y=19"},
		play{name: "J", queue: "J", script: "shape=X../XXX x=3 y=19"},
		play{name: "L", queue: "L", script: "shape=..X/XXX x=3 y=19"},
		play{
			name:  "stays up if the row below is taken",
			board: repeat(20, "....X....."), queue: "T", script: "y=20 over=false",
		},
		play{name: "the field has forty rows", board: repeat(40, "X........."), queue: "T", script: "y=19 over=false"},
		play{name: "five previews", queue: "IOTSZJL", script: "next=OTSZJ hard next=TSZJL"},
		play{name: "no entry delay", queue: "OT", script: "+hard piece=T"},
		play{
			name: "no line-clear delay", board: "XXXX..XXXX", queue: "OT",
			script: "+hard lines=1 piece=T board=....XX....",
		},
	)
}

func TestModernHold(t *testing.T) {
	under(t, "modern").run(t,
		play{
			name: "the first takes the next piece", queue: "TIOSZJL",
			script: "hold=none hold hold=T piece=I next=OSZJL",
		},
		play{name: "once for each piece", queue: "TIO", script: "hold hold piece=I hard hold piece=T hold=O"},
		play{
			name: "comes back as it spawned", queue: "TIO",
			script: "cw left down*5 hold hard hold shape=.X./XXX x=3 y=19",
		},
	)
}

func TestModernGravity(t *testing.T) {
	modern := under(t, "modern")
	for level := 1; level < 20; level++ {
		micros := int(math.Round(1e6 * math.Pow(0.8-0.007*float64(level-1), float64(level-1))))
		script := ""
		for _, rows := range []int{1, 17} {
			ms := (rows*micros + 999) / 1000
			script += fmt.Sprintf(" @%d y=%d @%d y=%d", ms-1, 19-1000*(ms-1)/micros, ms, 19-1000*ms/micros)
		}
		modern.run(t, play{name: fmt.Sprint("level ", level), level: level, queue: "T", script: script})
	}
	modern.run(t,
		play{name: "instant at level 20", level: 20, queue: "T", script: "y=0"},
		play{name: "instant above it", level: 35, queue: "T", script: "y=0"},
		play{name: "instant into a gap", level: 20, board: "X..XXXXXXX", queue: "O", script: "y=1 left*4 x=1 y=0"},
		play{name: "moves never delay it", queue: "T", script: "@900 left cw ccw @999 right y=19 @1000 y=18"},
	)
}

func TestModernLevels(t *testing.T) {
	under(t, "modern").run(t,
		play{
			name: "one for ten lines", queue: onlyO(),
			script: doubles(4, 10) + "level=1" + doubles(1, 10) + "level=2" + doubles(5, 10) + "level=3",
		},
		play{
			name: "a starting level waits", level: 3, queue: onlyO(),
			script: doubles(14, 10) + "lines=28 level=3" + doubles(1, 10) + "level=4",
		},
	)
}

func TestModernAutoRepeat(t *testing.T) {
	under(t, "modern").run(t,
		play{name: "defaults", queue: "O", script: "+left x=3 @166 x=3 @167 x=2 @199 x=2 @200 x=1 @232 x=1 @233 x=0"},
		play{
			name: "the player's own", handling: `"das":100,"arr":10`, queue: "O",
			script: "+right x=5 @99 x=5 @100 x=6 @109 x=6 @110 x=7",
		},
		play{
			name: "slower than its delay", handling: `"das":10,"arr":50`,
			queue: "O", script: "+right @10 x=6 @59 x=6 @60 x=7",
		},
		play{name: "zero goes to the wall", handling: `"arr":0`, queue: "O", script: "+right @166 x=5 @167 x=8"},
		play{name: "a release stops it", queue: "O", script: "+left @166 -left @900 x=3"},
		play{
			name: "the charge lasts across pieces", handling: `"arr":0`,
			queue: "OO", script: "+left @200 +hard x=4 @201 x=0",
		},
		play{name: "so does part of one", queue: "OO", script: "+left @100 +hard @166 x=4 @167 x=3"},
		play{name: "the newest direction wins", queue: "O", script: "+left @100 +right x=4 @266 x=4 @267 x=5"},
		play{
			name: "then the other charges anew", queue: "O",
			script: "+left @170 x=2 +right x=3 @200 -right @366 x=3 @367 x=2",
		},
		play{
			name: "releasing the older changes nothing", queue: "O",
			script: "+left +right @100 -left @166 x=4 @167 x=5",
		},
	)
}

func TestModernDrops(t *testing.T) {
	under(t, "modern").run(t,
		play{
			name: "soft is twenty times gravity", queue: "O",
			script: "+soft @49 y=19 @50 y=18 score=1 @500 y=9 score=10",
		},
		play{name: "soft follows the level", level: 2, queue: "O", script: "+soft @396 y=10 @397 y=9 score=10"},
		play{name: "the player's own factor", handling: `"sdf":5`, queue: "O", script: "+soft @199 y=19 @200 y=18"},
		play{
			name: "a factor of zero is instant", handling: `"sdf":0`, queue: "O", script: "+soft y=0 score=19 pieces=0",
		},
		play{name: "soft does not lock", queue: "O", script: "+soft @950 y=0 @1449 pieces=0 @1450 pieces=1 score=19"},
		play{name: "soft lasts across pieces", queue: "OO", script: "+soft +hard @50 y=18"},
		play{name: "a short tap moves one row", queue: "O", script: "+soft @10 y=19 -soft y=18 score=1"},
		play{name: "a longer one adds nothing", queue: "O", script: "+soft @60 -soft y=18 score=1"},
		play{name: "gravity scores nothing", queue: "O", script: "@3000 y=16 score=0"},
		play{
			name: "hard is two a row at any level", level: 7, queue: "O",
			script: "+hard score=38 board=....XX..../....XX....",
		},
		play{
			name: "down and sonic neither lock nor score", queue: "O",
			script: "down y=18 sonic y=0 down pieces=0 score=0",
		},
	)
}

func TestModernLock(t *testing.T) {
	fourteen := repeat(7, "wait:400 left wait:400 right")
	under(t, "modern").run(t,
		play{name: "500 ms on a surface", queue: "T", script: "sonic @499 pieces=0 @500 pieces=1"},
		play{name: "a shift restarts it", queue: "T", script: "sonic @400 left @899 pieces=0 @900 pieces=1"},
		play{name: "a turn restarts it", queue: "T", script: "sonic @400 cw @899 pieces=0 @900 pieces=1"},
		play{name: "a blocked shift does not", queue: "T", script: "left*3 sonic @400 left @500 pieces=1"},
		play{
			name: "the 15th restart is whole", queue: "T",
			script: "sonic" + fourteen + "left wait:499 pieces=0 wait:1 pieces=1",
		},
		play{name: "a 16th move locks", queue: "T", script: "sonic" + fourteen + "left wait:100 right wait:1 pieces=1"},
		play{
			name: "moves in the air are free", queue: "T",
			script: repeat(20, "left right") + "sonic" + fourteen + "pieces=0",
		},
		play{
			name: "a new lowest row restores the count", board: "XXXXX.....", queue: "O",
			script: "sonic" + fourteen + "right sonic y=0" + repeat(7,
				"wait:400 right wait:400 left") + "wait:499 pieces=0 wait:1 pieces=1",
		},
		play{
			name: "landing again with none left locks", queue: "I",
			script: "sonic" + repeat(6, "left right") + "left flip y=0 flip y=1 @999 pieces=0 @1000 pieces=1",
		},
		play{
			name: "sliding over a gap locks in the end", board: "XXXX..XXXX", queue: "O",
			script: "left sonic" + repeat(14, "wait:400 right left") + "y=1 pieces=0 right left wait:1 pieces=1",
		},
	)
}

func TestModernTopOut(t *testing.T) {
	under(t, "modern").run(t,
		play{
			name: "the spawn overlaps", board: repeat(21, "...X......"),
			queue: "OT", script: "over=false hard over=true piece=none",
		},
		play{
			name: "a piece from the hold overlaps", board: repeat(21, "...X......"),
			queue: "OT", script: "hold over=true",
		},
		play{
			name: "all four cells lock above the view", board: repeat(20, "XXXXXX...."),
			queue: "O", script: "left*4 hard over=true pieces=1",
		},
		play{name: "two cells may", board: repeat(19, "XXXXXX...."), queue: "O", script: "left*4 hard over=false"},
		play{
			name: "nothing moves afterwards", board: repeat(21, "....X....."),
			queue: "O", script: "over=true +hard hard @5000 pieces=0",
		},
	)
}

func TestModernHalfTurns(t *testing.T) {
	under(t, "modern").run(t,
		play{name: "in place", queue: "T", script: "down flip shape=XXX/.X. x=3 y=17 flip shape=.X./XXX y=18"},
		play{name: "up from the floor", queue: "T", script: "sonic flip shape=XXX/.X. x=3 y=0"},
		play{name: "off the left wall", queue: "T", script: "cw left*9 flip shape=.X/XX/.X x=0"},
		play{name: "off the right wall", queue: "T", script: "ccw right*9 flip shape=X./XX/X. x=8"},
		play{name: "down from a roof", queue: "T", board: `
			....X.....
			..........
			..........`, script: "flip right*2 sonic left*2 flip shape=.X./XXX x=3 y=0"},
		play{name: "the I off the wall", queue: "I", script: "cw left*9 flip shape=X/X/X/X x=0"},
	)
}
