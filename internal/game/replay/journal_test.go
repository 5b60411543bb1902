package replay

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"slices"
	"strings"
	"testing"
	"time"

	"minofall/core"
	"minofall/internal/game/seat"
)

func sampleHeader(t testing.TB) Header {
	t.Helper()
	rules, err := core.Builtin("modern")
	if err != nil {
		t.Fatal(err)
	}
	return Header{
		Setup:   seat.Setup{Mode: seat.Versus, Rules: rules, Goal: 1, Seed: 1<<64 - 1, Players: make([]seat.Player, 2)},
		RulesID: "modern", Started: time.Date(2026, 1, 2, 3, 4, 5, 6, time.UTC),
	}
}

// everyRecord returns each kind of record, and each verb for each seat.
func everyRecord() []Record {
	all := []Record{{Kind: Heartbeat}, {At: 500, Kind: Hashed, Hash: 0xdeadbeef}}
	for verb := seat.Press; (&seat.Command{Verb: verb}).Valid(); verb++ {
		for index := range 2 {
			c := seat.Command{Verb: verb}
			switch verb {
			case seat.Press, seat.Release:
				c.Button = core.Hold * core.Button(index)
			case seat.SetHandling:
				c.Handling = core.Handling{
					DAS: 1, ARR: 200, SDF: 3, DASPause: 10_000, DropGuard: 5,
					TurnOnEntry: index == 0, HoldOnEntry: index == 1, SoftDropAnew: index == 0,
				}
			case seat.ReceiveGarbage:
				c.Garbage = seat.Garbage{Rows: 4, From: 1 - index, Number: 300}
			case seat.EndRound, seat.EndMatch:
				c.Place, c.Won = 1+index, index == 0
			case seat.CarryIn:
				c.Button, c.HeldFor = core.Hold*core.Button(index), 3000
			default:
			}
			all = append(all, Record{Seat: index, At: 500 + len(all)*len(all)*100, Command: c})
		}
	}
	return append(all, Record{At: MaxMillis, Kind: Heartbeat})
}

// sampleFile has one record a frame. ends holds where each frame ends, the header's first.
func sampleFile(t testing.TB) (file []byte, ends []int) {
	t.Helper()
	j := &Journal{Header: sampleHeader(t)}
	e, err := NewEncoder(j)
	if err != nil {
		t.Fatal(err)
	}
	file = e.Flush(nil)
	ends = []int{len(file)}
	for _, r := range everyRecord() {
		j.Append(r)
		file = e.Flush(file)
		ends = append(ends, len(file))
	}
	return file, ends
}

// framed returns a file with good checksums around any payloads.
func framed(payloads ...[]byte) []byte {
	file, sum := appendPreamble(nil, formatVersion), uint32(0)
	for _, payload := range payloads {
		file, sum = appendFrame(file, sum, payload[:min(len(payload), maxPayload)])
	}
	return file
}

func asFormat1(file []byte) []byte { return append(appendPreamble(nil, 1), file[preambleSize:]...) }

func headerPayload(t testing.TB) []byte {
	file, ends := sampleFile(t)
	return file[preambleSize+frameHead : ends[0]-frameFoot]
}

func recordsOf(j *Journal) (all []Record) {
	for r := range j.Records(Cursor{}) {
		all = append(all, r)
	}
	return all
}

// checkPrefix fails unless a file gives the sample's first few records, or a clear error if there are -1.
func checkPrefix(t *testing.T, file []byte, at, records int, tail Tail) {
	t.Helper()
	j, got, err := Decode(file)
	switch {
	case records < 0:
		if !errors.Is(err, ErrDamaged) && !errors.Is(err, ErrNotReplay) {
			t.Fatalf("at byte %d of the header: %v", at, err)
		}
	case err != nil || got != tail:
		t.Fatalf("at byte %d: %v, with tail %d; want tail %d", at, err, got, tail)
	case !slices.Equal(recordsOf(j), everyRecord()[:records]):
		t.Fatalf("at byte %d: got %v, want the first %d records", at, recordsOf(j), records)
	}
}

func TestAFileCutAtAnyByteKeepsItsWholeFrames(t *testing.T) {
	file, ends := sampleFile(t)
	for size := range len(file) + 1 {
		if frames, whole := slices.BinarySearch(ends, size); whole {
			checkPrefix(t, file[:size], size, frames, Whole)
		} else {
			checkPrefix(t, file[:size], size, frames-1, Torn)
		}
	}
}

func TestAnyFlippedBitIsNoticed(t *testing.T) {
	file, ends := sampleFile(t)
	for bit := range 8 * len(file) {
		if testing.Short() && bit%7 != 0 { // still every byte
			continue
		}
		frames, _ := slices.BinarySearch(ends, bit/8+1)
		file[bit/8] ^= 1 << (bit % 8)
		checkPrefix(t, file, bit/8, frames-1, Corrupt)
		file[bit/8] ^= 1 << (bit % 8)
	}
}

func TestZerosAfterAPowerCutAreATear(t *testing.T) {
	file, ends := sampleFile(t)
	clear(file[ends[4]:])
	checkPrefix(t, file, ends[4], 4, Torn)
	checkPrefix(t, append(file, 1), ends[4], 4, Corrupt)
}

func TestAMissingFrameIsNoticed(t *testing.T) {
	file, ends := sampleFile(t)
	checkPrefix(t, slices.Delete(file, ends[4], ends[5]), ends[4], 4, Corrupt)
}

func TestEncodeKeepsAllButNeedlessHeartbeats(t *testing.T) {
	file, _ := sampleFile(t)
	j, _, err := Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	file, err = Encode(j)
	if err != nil {
		t.Fatal(err)
	}
	j, _, err = Decode(file)
	if err != nil || !slices.Equal(recordsOf(j), everyRecord()[1:]) {
		t.Fatalf("got %v, %v", j, err)
	}
	want := sampleHeader(t)
	if h := j.Header; h.Seed != want.Seed || !h.Started.Equal(want.Started) || h.Rules.String() != want.Rules.String() {
		t.Errorf("the header came back as %+v", h)
	}
}

func TestDamageToAKeptReplayLeavesWhatCameBefore(t *testing.T) {
	j := &Journal{Header: sampleHeader(t)}
	for at := range 10_000 {
		j.Append(Record{At: at})
	}
	file, err := Encode(j)
	if err != nil {
		t.Fatal(err)
	}
	file[len(file)-1] ^= 1
	if j, tail, err := Decode(file); err != nil || tail != Corrupt || j.Duration() < 9400 {
		t.Errorf("got %v, tail %d", err, tail)
	}
}

func TestTimeNeverRunsBackwards(t *testing.T) {
	j := Journal{Header: sampleHeader(t)}
	j.Append(Record{At: 10})
	j.Append(Record{At: 9})
	if got := recordsOf(&j); !slices.Equal(got, []Record{{At: 10}, {At: 10}}) {
		t.Errorf("got %v", got)
	}
}

func TestRefusals(t *testing.T) {
	header := headerPayload(t)
	edited := func(old, text string) []byte { return bytes.Replace(header, []byte(old), []byte(text), 1) }
	solo := bytes.Replace(edited(`"versus"`, `"zen"`), []byte(`"rules_id"`), []byte(`"players":[{}],"rules_id"`), 1)
	after := func(ms uint64) []byte { return append(binary.AppendUvarint([]byte{0}, ms), opHeartbeat) }
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"another kind of file":        {[]byte("GIF89a"), ErrNotReplay},
		"a newer format":              {[]byte(magic + "\x03\x00\xfc\xff"), ErrNewer},
		"a newer simulation":          {framed([]byte(`{"simulation":4,"players":"any shape"}`)), ErrNewer},
		"over 64 MB":                  {make([]byte, MaxBytes+1), ErrTooLarge},
		"over 24 hours":               {framed(header, after(MaxMillis), after(1)), ErrTooLong},
		"a wait that wraps":           {framed(header, after(1<<64-1)), ErrTooLong},
		"an unknown mode":             {framed(edited(`"versus"`, `"chess"`)), ErrDamaged},
		"bad rules":                   {framed(edited(`width = 10`, `width = 0`)), ErrDamaged},
		"an unknown opcode":           {framed(header, []byte{0, 0, 0x82}), ErrDamaged},
		"half a record":               {framed(header, []byte{0, 0, opHash, 1}), ErrDamaged},
		"an empty seat":               {framed(solo, []byte{1, 0, 0x00}), ErrDamaged},
		"a filled seat":               {framed(solo, []byte{0, 0, 0x00}), nil},
		"no seat":                     {framed(header, nil), ErrDamaged},
		"an unknown button":           {framed(header, []byte{0, 0, 0x08}), ErrDamaged},
		"an unknown verb":             {framed(header, []byte{0, 0, 0x7f}), ErrDamaged},
		"an unknown flag":             {framed(header, []byte{0, 0, 0x26, 1, 1, 1, 1, 1, 0x40}), ErrDamaged},
		"format 1, a filled seat":     {asFormat1(framed(solo, []byte{0, 0x00})), nil},
		"format 1, an empty seat":     {asFormat1(framed(solo, []byte{0, 0x08})), ErrDamaged},
		"format 1, an unknown opcode": {asFormat1(framed(header, []byte{0, 0x82})), ErrDamaged},
		"format 1, three seats":       {asFormat1(framed(edited(`"players":[`, `"players":[{},`))), ErrDamaged},
	} {
		if _, _, err := Decode(c.file); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestAHeaderThatDoesNotFitIsRefusedBeforePlay(t *testing.T) {
	j := &Journal{Header: sampleHeader(t)}
	j.Header.RulesID = strings.Repeat("x", maxPayload)
	if _, err := NewEncoder(j); err == nil {
		t.Error("it was accepted")
	}
}

func TestABatchIsTakenWholeOrNotAtAll(t *testing.T) {
	j := &Journal{Header: sampleHeader(t)}
	e, err := NewEncoder(j)
	if err != nil {
		t.Fatal(err)
	}
	file := e.Flush(nil)
	start := len(file)
	for range 40_000 { // more than a frame holds, for each seat
		j.Append(Record{Seat: 0, At: 7})
		j.Append(Record{Seat: 1, At: 7})
	}
	file = e.Flush(file)
	if got, tail, err := Decode(file); err != nil || tail != Whole || len(recordsOf(got)) != 80_000 {
		t.Fatalf("%v, with tail %d", err, tail)
	}
	frames := frameReader{rest: file[start:], sum: crc32.ChecksumIEEE(headerPayload(t))}
	for frames.next(); len(frames.rest) > 0; frames.next() {
		size := len(file) - len(frames.rest)
		checkPrefix(t, file[:size], size, 0, Torn)
	}
}
