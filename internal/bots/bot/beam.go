package bot

import (
	"math"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

// nodeState is everything that the search knows about a game, apart from its stack.
type nodeState struct {
	held core.Kind
	// next is the index of the piece in play in the search's queue.
	next uint8
	// These are as in [State], but count no further than makes a difference under the rules.
	clears, difficultClears, garbageRows uint8
	// incoming is the garbage waiting, and risen the garbage that has risen during the search.
	// Its holes cannot be foreseen, so risen rows are not added to the stack, only to its height.
	incoming, risen uint8
}

func (p *nodeState) key() uint64 {
	return uint64(p.held) | uint64(p.next)<<8 | uint64(p.clears)<<16 | uint64(p.incoming)<<24 | uint64(p.risen)<<32 |
		uint64(p.difficultClears)<<40 | uint64(p.garbageRows)<<48
}

// node is the result of a sequence of moves. Its stack is stored only if it stays in the beam.
type node struct {
	nodeState
	// These give the node's last move, and the index of the node from which that was made.
	kind      core.Kind
	placement movegen.Placement
	parent    int32
	// root is the index of the sequence's first move in the search's rootMoves.
	root int32
	// reward is the sum of the moves' rewards. value adds the evaluation of the final stack to it.
	reward, value int32
}

// beam keeps the best nodes that it is offered. They form a heap, with the worst at index 0.
type beam struct {
	nodes []node
	width int
}

// threshold returns the value that a node must beat to enter the beam.
func (b *beam) threshold() int32 {
	if len(b.nodes) < b.width {
		return math.MinInt32
	}
	return b.nodes[0].value
}

// add inserts a node that beats the threshold. If the beam is full, it replaces the worst one.
func (b *beam) add(n *node) {
	i := 0
	if len(b.nodes) < b.width {
		b.nodes = append(b.nodes, *n)
		for i = len(b.nodes) - 1; i > 0 && b.nodes[(i-1)/2].value > n.value; i = (i - 1) / 2 {
			b.nodes[i] = b.nodes[(i-1)/2]
		}
	} else {
		for child := 1; child < len(b.nodes); i, child = child, 2*child+1 {
			if child+1 < len(b.nodes) && b.nodes[child+1].value < b.nodes[child].value {
				child++
			}
			if b.nodes[child].value >= n.value {
				break
			}
			b.nodes[i] = b.nodes[child]
		}
	}
	b.nodes[i] = *n
}

// transpositions is a hash table of the positions seen, so that two orders of the same moves
// do not both take a place in the beam. On a collision the newer position replaces the older.
type transpositions []struct {
	check  uint32
	reward int32
}

// improves records a position, and reports whether it is new or has a higher reward than before.
func (t transpositions) improves(hash uint64, reward int32) bool {
	entry, check := &t[hash&uint64(len(t)-1)], uint32(hash>>32)
	if entry.check == check && entry.reward >= reward {
		return false
	}
	entry.check, entry.reward = check, reward
	return true
}
