package botplay

import (
	"fmt"

	"minofall/internal/bots/bot"
	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// RunRecorded plays the same game as RunHeadless, and keeps its journal. If enough returns true, the
// game is left unfinished there. It fails if the game outgrows a journal.
func RunRecorded(
	header replay.Header, engine bot.Engine, pace Pace, enough func(*seat.Seat) bool,
) (*seat.Seat, *replay.Journal, error) {
	session, err := play.Start(header)
	if err != nil {
		return nil, nil, fmt.Errorf("setting up the game: %w", err)
	}
	session.SetController(0, NewController(engine, pace, WaitForAnswers()))
	defer session.Close()
	s, journal := session.Battle().Seat(0), session.Journal()
	for asked := -1; !s.Over(); session.Advance(1) {
		session.Log().Reset()
		if pieces := s.Stats().Pieces; pieces != asked {
			asked = pieces
			if enough(s) {
				journal.Append(replay.Record{At: s.Now(), Kind: replay.Hashed, Hash: s.Hash()})
				break
			}
		}
	}
	// Nothing but a journal's limits stops this session.
	switch {
	case s.Outcome() != seat.Stopped:
		return s, journal, session.Fault()
	case journal.Size() > replay.MaxBytes/2:
		return nil, nil, fmt.Errorf("after %d pieces %w", s.Stats().Pieces, replay.ErrTooLarge)
	default:
		return nil, nil, fmt.Errorf("after %d pieces %w", s.Stats().Pieces, replay.ErrTooLong)
	}
}
