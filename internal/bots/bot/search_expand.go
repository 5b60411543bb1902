package bot

import "minofall/core"

// expand offers the beam every move from one node of the frontier, with the hold and without.
func (s *search) expand(index int) {
	from, on := s.frontier[index].nodeState, s.stackIn(s.stacks, index)
	if s.usesModel {
		s.futility.setStack((*modelStack)(on))
	}
	var inPlay core.Kind // unknown once the previews have run out
	after := from
	after.next++
	if int(from.next) < len(s.queue) {
		p := s.queue[from.next]
		inPlay = p.Kind
		s.listPlacements(index, p, s.ply > 0)
		s.addChildren(index, p.Kind, after)
	}
	if !s.traits.Hold || (s.ply == 0 && !s.state.CanHold) {
		return
	}
	other := s.spawns[from.held]
	switch {
	case from.held == core.Empty && int(after.next) < len(s.queue):
		other = s.queue[after.next]
		after.next++
	case s.ply == 0:
		other = s.state.Held
	}
	after.held = inPlay
	if other.Kind != core.Empty && other.Kind != inPlay {
		s.listPlacements(index, other, true)
		s.addChildren(index, other.Kind, after)
	}
}

// listPlacements sets s.placements to those of a piece on a node's stack.
// The piece either spawns or is already in play.
func (s *search) listPlacements(index int, piece core.Piece, spawns bool) {
	on := s.stackIn(s.stacks, index)
	s.placements = s.placements[:0]
	if spawns && s.gen.SpawnPiece(on, piece) || !spawns && s.gen.SetPiece(on, piece) {
		s.placements = s.gen.Placements(s.placements)
	}
	if s.analyser != nil {
		s.placements = s.analyser.allowed(piece.Kind, s.placements)
	}
}

// addChildren locks a piece in each of s.placements, and offers the beam the results.
func (s *search) addChildren(index int, kind core.Kind, after nodeState) {
	parent, on, shapes, a := &s.frontier[index], s.stackIn(s.stacks, index), s.gen.Shapes(kind), s.analyser
	// Every first move is evaluated, so that all can be ranked.
	prunes := s.usesModel && s.ply > 0
	for _, p := range s.placements {
		if prunes && int64(parent.value)+int64(s.futility.bound(kind, p)) < int64(s.beam.threshold()) {
			continue
		}
		s.nodes++
		n := node{
			nodeState: after, kind: kind, placement: p,
			parent: int32(index), root: parent.root, reward: parent.reward,
		}
		if int(p.Y)+int(n.risen) >= s.traits.Height {
			continue
		}
		c := core.Clear{Spin: p.Spin}
		c.Lines = s.after.Lock(on, &shapes[p.Rotation], int(p.X), int(p.Y))
		if c.Lines == 0 {
			n.clears, n.risen, n.incoming = 0, n.risen+n.incoming, 0
		} else {
			c.Rows = on.FullRows(&shapes[p.Rotation], int(p.X), int(p.Y))
			c.Perfect = n.risen == 0 && s.after.Height() == 0
			returned := s.attacks.applyClear(&n.nodeState, &c, s.state.Exchange)
			n.reward -= s.backfireCost(&n, returned)
		}
		if c.Lines > 0 && s.rulesOut(&n, &after, &c) {
			continue
		}
		if a != nil {
			n.reward += int32(a.reward(on, &n, &after, &c))
		}
		isNew := s.score(&n, &c)
		if !isNew {
			continue
		}
		ends := a != nil && a.addAim(&n, &after)
		if s.ply == 0 {
			n.root = int32(len(s.rootMoves))
			s.rootMoves = append(s.rootMoves, rootMove{move: s.gen.MoveOf(kind, p), value: n.value})
		}
		if !ends && n.value > s.beam.threshold() {
			s.beam.add(&n)
		}
	}
}

// rulesOut reports whether the game's goal, or an analyser's query, forbids the clear that has made a node.
func (s *search) rulesOut(n *node, before *nodeState, c *core.Clear) bool {
	breaksChain := before.difficultClears > 0 && n.difficultClears == 0
	if goal := &s.state.Goal; !goal.Only.Includes(n.kind, *c) || (goal.KeepBackToBack && breaksChain) {
		return true
	}
	if s.analyser == nil {
		return false
	}
	q := &s.analyser.query
	return (q.KeepsChain && breaksChain) || (q.SavesT && n.kind == core.T && n.placement.Spin == core.NoSpin)
}
