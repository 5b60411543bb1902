package battle

// Target returns the seat that a seat's latest attack went to. It means nothing before the first.
// Online, it is the seat that the next one will go to.
func (b *Battle) Target(seat int) int {
	if b.referee.online {
		return b.seats[seat].Aim().Target
	}
	return b.referee.seats[seat].target
}
