package match

// Hash digests the state that a player can see, so that a replay can prove that it
// plays as it was recorded. Replays store it: what goes in must never change.
func (m *Match) Hash() uint32 {
	hash := uint32(2166136261)
	mix := func(n int) { hash = (hash ^ uint32(n)) * 16777619 }
	mix(m.now)
	for i := range m.Seats() {
		game := m.Game(i)
		for y := range game.StackHeight() {
			mix(int(game.Row(y)))
		}
		piece, _ := game.Piece()
		held, _ := game.Held()
		next, _ := game.Next(0)
		incoming, _ := game.Incoming()
		status := game.Status()
		for _, n := range [...]int{
			int(piece.Kind), piece.Rotation, piece.X, piece.Y, int(held.Kind), int(next.Kind),
			int(status.Score), status.Lines, status.Level, status.Pieces, incoming, m.Wins(i),
		} {
			mix(n)
		}
	}
	return hash
}
