package tbp_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
)

// strictBot imitates Cold Clear 2, and panics at anything out of order. It
// shares no code with the package, so that one mistake cannot be made on both sides.
//
// It has no hold of its own: an empty one is filled from the queue at the start.
// It has no moves when first asked after a start, names each symmetrical piece in
// one orientation only, relies on the bag, and panics at the end of its input.
type strictBot struct {
	hasRules, started, warm bool
	board                   [][10]bool
	held                    string
	queue, bag              []string
	offered                 []strictMove
}

type strictMove struct {
	Location struct {
		Type        string `json:"type"`
		Orientation string `json:"orientation"`
		X           int8   `json:"x"`
		Y           int8   `json:"y"`
	} `json:"location"`
	Spin string `json:"spin"`
}

type strictMessage struct {
	Type, Piece string
	Move        strictMove
	Board       [][]*string
	Queue       []string
	Hold        *string
	Combo       *uint32
	BackToBack  *bool `json:"back_to_back"`
	Randomizer  json.RawMessage
}

func must(ok bool, what string) {
	if !ok {
		fmt.Fprintln(os.Stderr, "panicked: expected", what)
		os.Exit(101)
	}
}

// runStrict runs a strictBot, and logs the type of each message to a file.
func runStrict(logName string) {
	log := appendTo(logName)
	var b strictBot
	fmt.Println(info)
	for lines := bufio.NewScanner(os.Stdin); ; {
		var m strictMessage
		must(lines.Scan(), "quit before the end of input")
		must(json.Unmarshal(lines.Bytes(), &m) == nil, "a message")
		fmt.Fprintln(log, m.Type)
		if m.Type == "quit" {
			return
		}
		b.handle(&m)
	}
}

func (b *strictBot) handle(m *strictMessage) {
	must(b.hasRules == (m.Type != "rules"), "rules first, and once")
	must(b.started == (m.Type != "rules" && m.Type != "start"), "start and stop by turns")
	switch m.Type {
	case "rules":
		must(string(m.Randomizer) == `"seven_bag"`, "a bag")
		b.hasRules = true
		fmt.Println(ready)
	case "start":
		b.start(m)
	case "stop":
		*b = strictBot{hasRules: true}
	case "suggest":
		b.suggest()
	case "play":
		b.play(m.Move)
	case "new_piece":
		must(slices.Contains(b.bag, m.Piece), "a piece from the bag")
		b.bag = slices.DeleteFunc(b.bag, func(p string) bool { return p == m.Piece })
		if len(b.bag) == 0 {
			b.bag = strings.Split("IOTSZJL", "")
		}
		b.queue = append(b.queue, m.Piece)
	}
}

func (b *strictBot) start(m *strictMessage) {
	var randomizer struct {
		Type string
		Bag  []string `json:"bag_state"`
	}
	must(json.Unmarshal(m.Randomizer, &randomizer) == nil && randomizer.Type == "seven_bag", "a bag")
	must(len(randomizer.Bag) > 0 && len(m.Board) == 40 && m.Combo != nil && m.BackToBack != nil, "a whole start")
	*b = strictBot{hasRules: true, started: true, queue: m.Queue, bag: randomizer.Bag, board: make([][10]bool, 40)}
	for y, row := range m.Board {
		must(len(row) == 10, "ten cells")
		for x, cell := range row {
			must(cell == nil || len(*cell) == 1, "one letter")
			b.board[y][x] = cell != nil
		}
	}
	if m.Hold != nil {
		b.held = *m.Hold
	} else {
		b.held, b.queue = b.queue[0], b.queue[1:]
	}
}

func (b *strictBot) play(m strictMove) {
	must(slices.Contains(b.offered, m), "a move that was offered")
	if m.Location.Type != b.queue[0] {
		b.held = b.queue[0]
	}
	b.queue, b.offered = b.queue[1:], nil
	for _, c := range m.cells() {
		b.board[c[1]][c[0]] = true
	}
	b.board = slices.DeleteFunc(b.board, func(row [10]bool) bool { return !slices.Contains(row[:], false) })
	b.board = append(b.board, make([][10]bool, 40-len(b.board))...)
}

// suggest offers a move that hangs in the air, and then the best straight drop.
func (b *strictBot) suggest() {
	must(len(b.queue) == 5 || len(b.queue) == 6, "every preview")
	b.offered = []strictMove{}
	if b.warm {
		best := slices.MinFunc(slices.Concat(b.drops(b.held), b.drops(b.queue[0])),
			func(p, q strictMove) int { return b.cost(p) - b.cost(q) })
		hanging := best
		hanging.Location.Y = 30
		b.offered = append(b.offered, hanging, best)
	}
	b.warm = true
	moves, _ := json.Marshal(b.offered)
	fmt.Printf(`{"type":"suggestion","moves":%s,"move_info":{"nodes":1,"nps":null,"extra":"NaN%%"}}`+"\n", moves)
}

func (b *strictBot) drops(piece string) (moves []strictMove) {
	facings := map[string]int{"O": 1, "I": 2, "S": 2, "Z": 2, "T": 4, "J": 4, "L": 4}[piece]
	for _, facing := range []string{"north", "east", "south", "west"}[:facings] {
		for x := range int8(10) {
			m := strictMove{Spin: "none"}
			m.Location.Type, m.Location.Orientation, m.Location.X, m.Location.Y = piece, facing, x, 25
			if !b.fits(m) {
				continue
			}
			for b.fits(m) {
				m.Location.Y--
			}
			m.Location.Y++
			moves = append(moves, m)
		}
	}
	return moves
}

func (b *strictBot) fits(m strictMove) bool {
	return !slices.ContainsFunc(m.cells(), func(c [2]int8) bool {
		return c[0] < 0 || c[0] > 9 || c[1] < 0 || b.board[c[1]][c[0]]
	})
}

// cost prefers low places that cover no gaps.
func (b *strictBot) cost(m strictMove) (cost int) {
	cells := m.cells()
	for _, c := range cells {
		cost += int(c[1])
		if c[1] > 0 && !b.board[c[1]-1][c[0]] && !slices.Contains(cells, [2]int8{c[0], c[1] - 1}) {
			cost += 15
		}
	}
	return cost
}

func (m strictMove) cells() [][2]int8 {
	at := m.Location
	cells := map[string][][2]int8{
		"I": {{-1, 0}, {1, 0}, {2, 0}}, "O": {{1, 0}, {0, 1}, {1, 1}}, "T": {{-1, 0}, {1, 0}, {0, 1}},
		"S": {{-1, 0}, {0, 1}, {1, 1}}, "Z": {{1, 0}, {0, 1}, {-1, 1}},
		"J": {{-1, 0}, {1, 0}, {-1, 1}}, "L": {{-1, 0}, {1, 0}, {1, 1}},
	}[at.Type]
	// The cosine and sine of the turn.
	turn := map[string][2]int8{"north": {1, 0}, "east": {0, -1}, "south": {-1, 0}, "west": {0, 1}}[at.Orientation]
	for i, c := range cells {
		cells[i] = [2]int8{at.X + c[0]*turn[0] - c[1]*turn[1], at.Y + c[0]*turn[1] + c[1]*turn[0]}
	}
	return append(cells, [2]int8{at.X, at.Y})
}
