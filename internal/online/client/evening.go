package client

import "minofall/internal/online/protocol"

// HasEvening reports whether the server has formats, a table, a timer and the rest. One of the
// second release has not: its Evening is empty, and the requests in this file do nothing.
func (c *Client) HasEvening() bool { return c.Room.Evening != nil }

// Evening returns the table and who plays whom, for reading. It is never nil.
func (c *Client) Evening() *protocol.Evening {
	if !c.HasEvening() {
		return &protocol.Evening{}
	}
	return c.Room.Evening
}

// Until returns the milliseconds left until one of the Evening's times, such as StartsAt.
func (c *Client) Until(at int) int {
	return min(max(at-c.Evening().Stamp-c.roomAge, 0), protocol.MaxTimer)
}

// Watch asks for one of the Evening's matches, which then replaces Match. After a
// few quick switches the server makes the next wait, and meets only the latest request.
func (c *Client) Watch(match int) { c.request(&protocol.Watch{Match: match}) }

// StartTimer has the room start after some seconds, with whoever is then ready, which may leave out the host.
// Zero cancels the timer. It is for the host.
func (c *Client) StartTimer(seconds int) { c.request(&protocol.StartTimer{Seconds: seconds}) }

// Stop ends one of the Evening's matches, which then counts for nobody. It is for the host.
func (c *Client) Stop(match int) { c.request(&protocol.Stop{Match: match}) }

// NewNight stops every match, and clears the table and the pairings. It is for the host.
func (c *Client) NewNight() { c.request(&protocol.NewNight{}) }

// Meanwhile tells the room that the player is Waiting, WarmingUp or Resting. Saying Ready ends a rest.
func (c *Client) Meanwhile(doing protocol.Doing) { c.request(&protocol.Meanwhile{Doing: doing}) }

func (c *Client) request(m protocol.Message) {
	if c.HasEvening() {
		c.Send(m)
	}
}

// Number returns the match's number in its room, as in the Evening's Matches.
func (m *Match) Number() int { return m.number }
