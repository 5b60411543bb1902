package coach

import (
	"slices"

	"minofall/internal/scene"
	"minofall/internal/teach/progress"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

const (
	changeWidth = 52
	// firstTries is enough exercises to give a skill a rating.
	firstTries = 5
)

// skillRow is a skill as it is shown.
type skillRow struct {
	progress.Standing
	// trend is from 0 to 1, and empty until there are two days to compare.
	trend  []float32
	change int
}

func newSkillRow(standing progress.Standing, ratings []int) skillRow {
	// A line spans at least this, so that a small change looks small.
	const leastSpan = 150
	row := skillRow{Standing: standing}
	if len(ratings) < 2 {
		return row
	}
	low, high := slices.Min(ratings), slices.Max(ratings)
	for _, rating := range ratings {
		row.trend = append(row.trend, 0.5+float32(rating-(low+high)/2)/float32(max(high-low, leastSpan)))
	}
	row.change = standing.Rating - ratings[0]
	return row
}

func (s *screen) drawSkills(c *ui.Canvas, card ui.Box) {
	room := c.Card(card, "")
	head := room.CutTop(ui.Label().LineHeight(), ui.SmallGap)
	c.Inline(&head, c.Tr("YOUR SKILLS"), ui.Label())
	c.Text(head, c.Trf("LAST {{.}} DAYS", progress.TrendDays), ui.Label().Right())
	for i, skill := range s.skills {
		row := room.Cell(i, 1, len(s.skills), 2).Inset(-ui.SmallGap, 0)
		if skill.Skill == s.weakest {
			c.RoundedRect(row, scene.Highlight, ui.ButtonRadius)
		}
		s.panel.Add(c, row, string(skill.Skill), func() ui.Request {
			if skill.Known() {
				return s.practise(skill.Skill, 0, func() {})
			}
			return s.practise(skill.Skill, firstTries, func() {})
		})
		s.drawSkill(c, row.Inset(ui.SmallGap, 0), skill)
	}
}

func (s *screen) drawSkill(c *ui.Canvas, row ui.Box, skill skillRow) {
	const stripe, stripeHeight, ratingWidth, wordsWidth, trendHeight = 5, 30, 74, 200, 30
	style := styleOf(skill.Skill)
	c.RoundedRect(row.CutLeft(stripe, ui.Gap).Within(stripe, stripeHeight), style.tone, stripe/2.0)
	if !skill.Known() {
		c.Inline(&row, c.Tr("Try five ›"), ui.Body().Strong().In(scene.Accent).Right())
		drawPair(c, row, c.Tr(style.name), c.Tr("Too little play to say"))
		return
	}
	change := row.CutRight(changeWidth, 0)
	c.Number(row.CutRight(ratingWidth, ui.SmallGap), "", scene.Count(skill.Rating), ui.Heading().Right())
	if skill.trend != nil {
		drawChange(c, change, skill.change)
	}
	if skill.trend != nil && row.W > 1.3*wordsWidth {
		trend := row.CutRight(min(row.W-wordsWidth-ui.Gap, row.W*0.35), ui.SmallGap)
		c.Scene.Charts = append(c.Scene.Charts, scene.Plot{Chart: scene.Chart{
			Rect: c.Rect(trend.Within(trend.W, trendHeight)), Thickness: max(c.Pixels(2), 1),
			Line: skill.trend, LineTop: 1, LineTone: style.tone,
		}, Marks: []scene.Mark{{Point: len(skill.trend) - 1, Tone: style.tone}}})
	}
	name, figure := c.Tr(style.name), figureWords(c.Translator, skill.Standing)
	switch {
	case skill.Skill != s.weakest:
		drawPair(c, row, name, figure)
	case row.W < wordsWidth:
		drawPair(c, row, name, c.Tr("Weakest"))
	default:
		beside := drawPair(c, row, name, figure)
		c.Pill(&beside, scene.AlignLeft, c.Tr("Weakest"), scene.Gold)
	}
}

// drawChange shows a gain in green. A loss is only grey.
func drawChange(c *ui.Canvas, b ui.Box, change int) {
	ink := ui.Small().Strong().Right()
	if change > 0 {
		ink = ink.In(scene.Good)
	}
	c.Text(b, label.Change(change), ink)
}
