package store_test

import (
	"bytes"
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"

	"minofall/internal/base/disk"
	"minofall/internal/base/disk/disktest"
	"minofall/internal/game/records"
)

// releasedFolder returns the first release's records, with the replays that they count.
func releasedFolder(t *testing.T) folder {
	f := goldenFolder(t)
	f.Must(os.CopyFS(f.Path("replays"), os.DirFS("../../game/play/testdata/v1")))
	return f
}

func goldenTotals() records.Totals {
	return records.Totals{Games: 16, Lines: 367, Pieces: 1247, Millis: 1040028}
}

func TestAnyChangedDigitOfTheRecordsIsNoticed(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.run(func(s *app) { file(s, sprint(t, 1, 100)) })
	sound := f.Read("records.json")
	for _, at := range regexp.MustCompile(`\d\b`).FindAllStringIndex(sound, -1) {
		damaged := []byte(sound)
		damaged[at[0]] = '0' + (damaged[at[0]]-'0'+1)%10
		f.Write("records.json", string(damaged))
		f.run(func(s *app) { f.WantFaults(s.Writer, disktest.Fault(disk.SetAside, "records.json.damaged")) })
		if f.Read("records.json") != sound {
			t.Fatalf("it is not rebuilt from %s", damaged)
		}
		f.Must(os.Remove(f.Path("records.json.damaged")))
	}
}

func TestDamageToReleasedRecordsIsNoticed(t *testing.T) {
	t.Parallel()
	for name, change := range map[string]*strings.Replacer{
		"a misspelt key":          strings.NewReplacer(`"tables"`, `"tabler"`),
		"a missing key":           strings.NewReplacer(`"lines":16,"pieces":66`, `"pieces":66`),
		"a score":                 strings.NewReplacer(`"score":4539`, `"score":9539`),
		"a score and its history": strings.NewReplacer(`4539`, `9539`),
		"a best game's lines":     strings.NewReplacer(`"lines":16,"pieces":66`, `"lines":15,"pieces":66`),
		"a table's goal": strings.NewReplacer(`"tables":[{"mode":"marathon","goal":150`,
			`"tables":[{"mode":"marathon","goal":160`),
		"a total": strings.NewReplacer(`"lines":367`, `"lines":967`),
	} {
		t.Run(name, func(t *testing.T) {
			f := releasedFolder(t)
			damaged := change.Replace(f.Read("records.json"))
			f.Write("records.json", damaged)
			f.run(func(s *app) {
				f.WantFaults(s.Writer, disktest.Fault(disk.SetAside, "records.json.damaged"))
				if r := s.Records(); r.Totals != goldenTotals() || r.Tables[0].Best[0].Score != 4539 {
					t.Errorf("the records are %+v", r)
				}
			})
			if f.Read("records.json.damaged") != damaged {
				t.Error("the damaged file has changed")
			}
		})
	}
}

func TestSoundRecordsOpenWholeHoweverTheyAndTheirReplaysWereKept(t *testing.T) {
	t.Parallel()
	resave := func(f folder) {
		var indented bytes.Buffer
		f.Must(json.Indent(&indented, []byte(f.Read("records.json")), "", "\t"))
		f.Write("records.json", "\ufeff"+strings.ReplaceAll(strings.TrimSpace(indented.String()), "\n", "\r\n"))
	}
	for name, change := range map[string]func(folder){
		"untouched":          func(folder) {},
		"saved by an editor": resave,
		"a replay is gone":   func(f folder) { f.Must(os.Remove(f.Path("replays/sprint.mfr"))) },
		"every one is gone":  func(f folder) { f.Must(os.RemoveAll(f.Path("replays"))) },
		"a replay is cut off": func(f folder) {
			f.Must(os.Truncate(f.Path("replays/sprint.mfr"), int64(len(f.Read("replays/sprint.mfr"))-20)))
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := releasedFolder(t)
			change(f)
			f.run(func(s *app) {
				if got := s.Records().Totals; got != goldenTotals() {
					t.Errorf("the totals are %+v", got)
				}
				file(s, sprint(t, 50, 100))
				f.WantFaults(s.Writer)
			})
			if !strings.Contains(f.Read("records.json"), `"checksum"`) {
				t.Error("the file has gained no checksum")
			}
			resave(f)
			f.run(func(s *app) {
				f.WantFaults(s.Writer)
				if s.Records().Totals.Games != 17 {
					t.Errorf("the totals are %+v", s.Records().Totals)
				}
			})
		})
	}
}

func TestAGameFiledBeforeTheAuditEndsDoesNotHideDamage(t *testing.T) {
	t.Parallel()
	f, release := releasedFolder(t), make(chan struct{})
	f.Write("records.json", strings.ReplaceAll(f.Read("records.json"), "4539", "9539"))
	s := open(disk.Locate(f.Dir), summariseAfter(release))
	s.OnClose(func() { close(release) })
	newGame(sprint(t, 50, 100), s.Begin()).file()
	s.Do(func() {})
	if games := s.Records().Totals.Games; games != 17 {
		t.Errorf("%d games count during the audit", games)
	}
	f.Must(s.Close())
	f.run(func(s *app) {
		f.WantFaults(s.Writer, disktest.Fault(disk.SetAside, "records.json.damaged"))
		if r := s.Records(); r.Totals.Games != 17 || r.Tables[0].Best[0].Score != 4539 {
			t.Errorf("the records are %+v", r)
		}
	})
}
