package fumen

import (
	"strings"

	"minofall/internal/game/diagram"
)

// MaxQueue is the most pieces that a page takes from the pages after it.
const MaxQueue = 1000

// QueuedPage is a page that can be played: it has a queue and a hold.
type QueuedPage struct {
	diagram.Diagram
	// The comment in Details is without its quiz.
	Details
	// Quiz says that the queue is written as a quiz even where the pages' pieces imply it.
	Quiz bool `toml:"quiz,omitempty"`
	// Pattern, if set, names many queues in place of the one. A fumen holds neither it nor Goal.
	Pattern string       `toml:"pattern,omitempty"`
	Goal    diagram.Goal `toml:"goal,inline,omitempty"`
}

// WithQueues gives each page the queue and hold of its quiz. The queue of
// a page without one is the pieces that lock from that page on.
func WithQueues(pages []Page) []QueuedPage {
	queued, implied := make([]QueuedPage, len(pages)), impliedQueues(pages)
	for i, page := range pages {
		p := QueuedPage{Diagram: diagram.Diagram{Board: page.Board, Queue: implied[i]}, Details: page.Details}
		if q, isQuiz := parseQuiz(page.Comment); isQuiz {
			p.Queue, p.Hold = strings.ToUpper(q.queue), strings.ToUpper(q.hold)
			p.Comment, p.Quiz = strings.TrimPrefix(q.after, ";"), true
		}
		queued[i] = p
	}
	return queued
}

// WithQuizzes is the reverse of WithQueues.
func WithQuizzes(queued []QueuedPage) []Page {
	pages := make([]Page, len(queued))
	for i, p := range queued {
		pages[i] = Page{p.Board, p.Details}
	}
	for i, implied := range impliedQueues(pages) {
		p := &queued[i]
		if p.Hold == "" && (p.Queue == "" || (p.Queue == implied && !p.Quiz)) {
			continue
		}
		q := quiz{hold: p.Hold, queue: p.Queue}
		if p.Comment != "" {
			q.after = ";" + p.Comment
		}
		pages[i].Comment = q.String()
	}
	return pages
}

func impliedQueues(pages []Page) []string {
	var all strings.Builder
	starts := make([]int, len(pages))
	for i, page := range pages {
		starts[i] = all.Len()
		if page.Piece != nil && page.Locks() {
			all.WriteString(page.Piece.Type)
		}
	}
	queues := make([]string, len(pages))
	for i, start := range starts {
		queues[i] = all.String()[start:min(start+MaxQueue, all.Len())]
	}
	return queues
}
