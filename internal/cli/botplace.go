package cli

import (
	"os"
	"time"

	"minofall/internal/base/disk"
	"minofall/internal/files/stay"
	"minofall/internal/files/store"
	"minofall/internal/online/link"
	"minofall/internal/online/protocol"
)

// botPlace is what lets a bot that is killed, and started again with its name, take its place back.
type botPlace struct {
	identity *protocol.Identity
	// note is what the last run left, or nil. notePath is "" if another bot of this name is running.
	note     *stay.Note
	notePath string
	release  func()
	// hosting is this run's note, if the room is on this computer.
	hosting *stay.Note

	notedToken string
	notedAt    time.Time
}

func (r *roomBot) claimPlace() {
	r.identity, r.notePath, r.release = store.ClaimBot(r.dirs, r.Name)
	r.note = stay.Read(r.notePath)
}

// keepPlace notes the room that the bot is in.
func (r *roomBot) keepPlace() {
	welcome := &r.link.Welcome
	fresh := welcome.Token == r.notedToken && time.Since(r.notedAt) < stay.RenewEvery
	if fresh || r.notePath == "" || !welcome.Kept || r.link.State() != link.Joined {
		return
	}
	r.notedToken, r.notedAt = welcome.Token, time.Now()
	note := r.hosting
	if note == nil {
		note = &stay.Note{Invite: r.link.Dialled().String(), Token: welcome.Token}
	}
	if err := note.Write(r.notePath); err != nil {
		report(r.Stderr, disk.FileError(r.notePath, err))
	}
}

func (r *roomBot) forgetPlace() {
	if r.notePath != "" {
		_ = os.Remove(r.notePath) // if it stays, the next run finds that its token is no good
	}
	r.release()
}

// roomOn returns the room on a server that the last run was killed in, if there is one.
func (r *roomBot) roomOn(server string) (protocol.Invite, bool) {
	if r.note == nil || r.note.Hosted() {
		return protocol.Invite{}, false
	}
	return r.note.Room(), r.note.Room().Server == server
}
