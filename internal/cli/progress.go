package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"minofall/internal/files/store"
	"minofall/internal/teach/lesson"
	"minofall/internal/teach/progress"
)

type progressCmd struct {
	Player string `placeholder:"NAME" help:"Your name in imported games, in place of the one chosen in the game."`
}

// progressReport is what progress prints. Skills with too little evidence are left out.
type progressReport struct {
	Lessons []string                      `json:"lessons"`
	Games   int                           `json:"games"`
	Skills  map[progress.Skill]ratedSkill `json:"skills"`
	Weakest progress.Skill                `json:"weakest,omitempty"`
}

type ratedSkill struct {
	Rating    int `json:"rating"`
	Deviation int `json:"deviation"`
}

// Run counts what the coach has yet to see, as the game would, but stores nothing.
func (cmd *progressCmd) Run(c *invocation) error {
	stored, err := store.ReadSnapshot(c.dirs)
	if err != nil {
		return err
	}
	earlier, err := progress.Earlier(stored.Learning, time.Now())
	if err != nil {
		return err
	}
	profile := stored.Profile
	profile.Rename(cmp.Or(cmd.Player, store.OwnName(c.dirs)))
	for _, file := range store.Unseen(c.dirs, profile) {
		measured := store.Measure(context.Background(), c.dirs, file, profile.Name)
		measured.AddTo(profile)
	}
	profile.Adopt(earlier)

	report := progressReport{
		Lessons: []string{}, Games: profile.GamesPlayed(stored.Games), Skills: map[progress.Skill]ratedSkill{},
	}
	for _, id := range lesson.IDs() {
		if stored.Learning.Get(lesson.ProgressKey(id)) > 0 {
			report.Lessons = append(report.Lessons, id)
		}
	}
	for _, skill := range progress.Skills() {
		if s := profile.Standing(skill); s.Known() {
			report.Skills[skill] = ratedSkill{s.Rating, s.Deviation}
		}
	}
	report.Weakest, _ = profile.Weakest()
	return json.NewEncoder(c.Stdout).Encode(report)
}
