package replay

import (
	"errors"
	"slices"
	"testing"

	"minofall/internal/game/battle"
)

// FuzzDecode tries its bytes as a file, and inside good checksums as a header and as records.
func FuzzDecode(f *testing.F) {
	file, _ := sampleFile(f)
	header := headerPayload(f)
	var sample Journal
	for _, r := range everyRecord() {
		sample.Append(r)
	}
	f.Add(file)
	f.Add(header)
	f.Add([]byte(`{"mode":"dig","goal":10,"level":2,"board":["XXXX..XXXX"],"queue":"IT","players":[{"rubble":1}],"rules":""}`))
	records := append([]byte{0}, sample.records[0]...)
	f.Add(records)
	f.Add([]byte{0, 0x03, 9, 0x0b, 1, 0x50})
	f.Fuzz(func(t *testing.T, data []byte) {
		checkSound(t, data)
		checkSound(t, framed(data, records))
		checkSound(t, framed(data))
		checkSound(t, framed(header, data))
		checkSound(t, asFormat1(framed(header, data)))
	})
}

// checkSound fails unless a file is refused for a known reason, or can be played and kept.
func checkSound(t *testing.T, file []byte) {
	j, _, err := Decode(file)
	if err != nil {
		known := []error{ErrNotReplay, ErrNewer, ErrDamaged, ErrTooLong}
		if !slices.ContainsFunc(known, func(reason error) bool { return errors.Is(err, reason) }) {
			t.Fatalf("refused with %v", err)
		}
		return
	}
	if j.Duration() < 60_000 { // a longer game of format 1 would be slow to play
		j, err = j.Upgraded()
		if err != nil {
			return
		}
	}
	m, err := battle.New(j.Header.Setup)
	if err != nil {
		t.Fatalf("it was accepted, but: %v", err)
	}
	var log battle.Log
	for _, r := range recordsOf(j) {
		m.PlayBackStep(min(r.At, m.Now()+200), &log)
		if r.Kind == Commanded {
			m.PlayBack(r.Seat, r.Command, &log)
		}
	}
	file, err = Encode(j)
	if err != nil {
		return // rules that are printed in full may outgrow a header
	}
	again, tail, err := Decode(file)
	if err != nil || tail != Whole || again.Duration() != j.Duration() {
		t.Fatalf("it does not survive being kept: %v, tail %d", err, tail)
	}
}
