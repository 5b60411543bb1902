package seat

// Hash digests what the player can see, so that a replay can prove that it plays as
// it was recorded. It is FNV-1a over whole numbers. Replays store it: what goes in must never change.
func (s *Seat) Hash() uint32 { return s.ExtendHash(mix(2166136261, s.now)) }

// ExtendHash mixes everything that Hash covers, except the clock, into another hash.
func (s *Seat) ExtendHash(hash uint32) uint32 {
	game := &s.game
	for y := range game.StackHeight() {
		hash = mix(hash, int(game.Row(y)))
	}
	piece, _ := game.Piece()
	held, _ := game.Held()
	next, _ := game.Next(0)
	incoming, _ := game.Incoming()
	status := game.Status()
	for _, n := range [...]int{
		int(piece.Kind), piece.Rotation, piece.X, piece.Y, int(held.Kind), int(next.Kind),
		int(status.Score), status.Lines, status.Level, status.Pieces, incoming, s.wins,
	} {
		hash = mix(hash, n)
	}
	return hash
}

func mix(hash uint32, n int) uint32 { return (hash ^ uint32(n)) * 16777619 }
