package room

// BotEvents counts the events in the logs of the room's bots.
func (r *Room) BotEvents() (n int) {
	for _, m := range r.members {
		if m.bot != nil {
			match := m.bot.client.Match
			n += match.Log().Count(match.Battle().Seats())
		}
	}
	return n
}
