package scenario_test

import (
	"fmt"
	"testing"
)

// intoWell stands an I at the right wall, with no points for the drop.
const intoWell = " cw right*9 sonic hard "

func TestModernClears(t *testing.T) {
	modern := under(t, "modern")
	for lines, points := range []int{0, 100, 300, 500, 800} {
		modern.run(t, play{
			name: fmt.Sprint(lines, " lines"), level: 3, board: well(lines, 10), queue: "I",
			script: intoWell + fmt.Sprintf("lines=%d score=%d", lines, 3*points),
		})
	}
	modern.run(t,
		play{name: "perfect single", level: 2, board: "XXX....XXX", queue: "I", script: "sonic hard board= score=1800"},
		play{name: "perfect double", board: repeat(2, "XXXX..XXXX"), queue: "O", script: "sonic hard score=1500"},
		play{
			name: "perfect triple", board: "XXX..XXXXX" + repeat(2, "XXXX.XXXXX"),
			queue: "L", script: "ccw sonic hard score=2300",
		},
		play{name: "perfect four", board: repeat(4, "XXXXXXXXX."), queue: "I", script: intoWell + "score=2800"},
		play{
			name: "perfect four back-to-back", board: repeat(8, "XXXXXXXXX."), queue: "II",
			script: intoWell + "score=800" + intoWell + fmt.Sprint("score=", 800+1200+50+3200),
		},
	)
}

func TestModernSpins(t *testing.T) {
	under(t, "modern").run(t,
		play{name: "no lines", level: 2, queue: "T", board: `
			XXXX......
			.XX...XXXX
			.XXX.XXXXX`, script: "cw sonic cw hard spin=full lines=0 score=800"},
		play{name: "single", queue: "T", board: `
			XXXX......
			.XX...XXXX
			XXXX.XXXXX`, script: "cw sonic cw hard spin=full lines=1 score=800"},
		play{name: "double", queue: "T", board: `
			XXXX......
			XXX...XXXX
			XXXX.XXXXX`, script: "cw sonic cw hard spin=full lines=2 score=1200"},
		play{name: "triple", queue: "T", board: `
			XX........
			X.........
			X.XXXXXXXX
			X..XXXXXXX
			X.XXXXXXXX`, script: "sonic left*2 cw hard spin=full lines=3 score=1600"},
		play{name: "the fifth kick makes a mini full", queue: "T", board: `
			XX........
			X.........
			X.XXXXXXXX
			X..XXXXXXX
			X..XXXXXXX`, script: "sonic left*2 cw hard spin=full lines=2 score=1200"},
		play{
			name: "mini against the wall", queue: "T", board: ".XXXXXXXX.",
			script: "left*3 sonic cw hard spin=mini score=100",
		},
		play{
			name: "mini single", queue: "T", board: ".XXXXXXXXX",
			script: "left*3 sonic cw hard spin=mini lines=1 score=200",
		},
		play{name: "mini double", queue: "T", board: `
			XX........
			..........
			X.........
			X..XXXXXXX
			X.XXXXXXXX`, script: "flip sonic left*3 ccw hard spin=mini lines=2 score=400"},
		play{name: "two corners are too few", queue: "T", board: `
			XXX.......
			XXX...XXXX
			XXXX.XXXXX`, script: "cw sonic cw hard spin=none score=300"},
		play{
			name: "a fall after the turn", queue: "T", board: ".XXXXXXXXX",
			script: "cw left*9 sonic hard spin=none score=100",
		},
		play{
			name: "a blocked move after the turn", queue: "T", board: ".XXXXXXXXX",
			script: "left*3 sonic cw left down hard spin=mini",
		},
	)
}

func TestModernChains(t *testing.T) {
	aside, straight := " left*9 sonic hard ", " sonic hard "
	under(t, "modern").run(t,
		play{
			name: "back-to-back, at the level before the clear", board: well(12, 10), queue: "III",
			script: intoWell + "score=800" + intoWell + "score=2050" + intoWell + "score=3350 level=2",
		},
		play{
			name: "a lock without lines keeps the run", board: well(8, 10),
			queue: "IOI", script: intoWell + aside + intoWell + "score=2000",
		},
		play{
			name: "a single ends it", board: "X......... XXXXXX...." + repeat(8, "XXXXXXXXX."), queue: "III",
			script: intoWell + "right*9 sonic hard score=950" + intoWell + "score=1850",
		},
		play{
			name: "a mini starts it", board: ".XXXXXXXXX" + repeat(4, "XXXXXXXXX."), queue: "TI",
			script: "left*3 sonic cw hard score=200" + intoWell + "score=1450",
		},
		play{name: "a spin carries it on", queue: "IT", board: repeat(4, "XXXXXXXXX.") + `
			XXXX.....X
			XXX...XXXX
			XXXX.XXXXX`, script: intoWell + "cw sonic cw hard score=2650"},
		play{
			name: "a spin without lines does not start it", board: ".XXXXXXXX." + repeat(4, "XXXXXXXXX."), queue: "TI",
			script: "left*3 sonic cw hard score=100" + intoWell + "lines=4 score=900",
		},
		play{
			name: "combo", level: 2, board: "X........." + repeat(8, "XXXX..XXXX"), queue: "OOOOO",
			script: straight + "score=600" + straight + "score=1300" +
				straight + "score=2100" + aside + straight + "score=2700",
		},
	)
}
