package store

import "minofall/internal/teach/progress"

const skillsName = "skills.json"

func skillsFormat() format[skillsFile] { return jsonFormat[skillsFile](1<<20, "") }

// skillsFile is skills.json.
type skillsFile struct {
	versioned
	progress.Profile
}

func (f *skillsFile) tidy() { f.Tidy() }

// Skills is what the coach knows of the player. A change shows at once, before it is on disk.
// Call its methods from one goroutine.
type Skills struct {
	file *document[skillsFile]
	// loaded is closed once profile has been read.
	loaded  chan struct{}
	profile *progress.Profile
}

// Skills returns the player's skills. The first call starts reading them.
func (s *Store) Skills() *Skills {
	if s.skills == nil {
		k := &Skills{file: s.skillsFile, loaded: make(chan struct{})}
		s.skills = k
		s.writer.Enqueue(func() {
			k.file.sync()
			k.profile = k.file.latest.Load().Clone()
			close(k.loaded)
			s.writer.Wake()
		})
	}
	return s.skills
}

// Ready reports whether the file has been read. Until then, the other methods wait for it.
func (k *Skills) Ready() bool { return isClosed(k.loaded) }

// Profile returns the profile, for reading only.
func (k *Skills) Profile() *progress.Profile {
	<-k.loaded
	return k.profile
}

// Change applies a change now, and again on another goroutine to the file as it then stands.
func (k *Skills) Change(apply func(*progress.Profile)) {
	apply(k.Profile())
	k.file.change(func(f *skillsFile) { apply(&f.Profile) })
}

// KeepMeasured counts games in the skills. Their placements go to the finesse drill's weak spots.
func (s *Store) KeepMeasured(games []Measured) {
	var keyed []progress.Keyed
	for i := range games {
		if games[i].AddTo(s.Skills().Profile()) {
			keyed = append(keyed, games[i].Keyed...)
		}
	}
	s.skillsFile.change(func(f *skillsFile) {
		for i := range games {
			games[i].AddTo(&f.Profile)
		}
	})
	if len(keyed) > 0 {
		s.Learning().batch(func(numbers Numbers) {
			for _, k := range keyed {
				k.Target.Record(numbers, k.Clean)
			}
		})
	}
}

// Rating returns a skill's rating.
func (k *Skills) Rating(skill progress.Skill) int { return k.Profile().Rating(skill) }

// ExerciseRating returns the rating of the exercises that the player should solve three times in four.
func (k *Skills) ExerciseRating(skill progress.Skill) int { return k.Profile().ExerciseRating(skill) }

// Record saves an attempt, and returns its skill's rating before and after.
func (k *Skills) Record(attempt progress.Attempt) (before, after int) {
	before = k.Rating(attempt.Skill)
	k.Change(func(p *progress.Profile) { p.Record(attempt) })
	return before, k.Rating(attempt.Skill)
}
