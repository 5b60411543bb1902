package ui

import (
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
)

// Screen is one page of the game. It never touches the stack of screens: it returns a Request.
// Only the screen on top is handed input, updated and drawn.
type Screen interface {
	// Name is what the log and the tests call it.
	Name() string
	Handle(in control.Input) Request
	// Update lets time pass, and takes in what jobs, files and the network have done. It is called when
	// the screen comes to the top and after every wake of the loop, so ms may be zero.
	Update(ms int) Request
	// Draw changes nothing but the widgets' memory of where they stand. A frame may be left out or drawn twice.
	Draw(c *Canvas)
	// Resume is called when the screens above this one have gone, and Close when it leaves the stack.
	Resume()
	Close()
}

// Base is embedded in a screen, for the methods that it has no use for.
type Base struct{}

// Update does nothing.
func (Base) Update(int) Request { return Stay() }

// Resume does nothing.
func (Base) Resume() {}

// Close does nothing.
func (Base) Close() {}

// Request is a change to the stack of screens. Its zero value changes nothing.
type Request struct {
	// Leave is how many screens to close, or AllButTitle or Everything.
	Leave int
	// Open makes the screen to push. It is called once the others have closed,
	// so that an old game is saved before a new one begins.
	Open func() Screen
	// Unasked says that the screen opens by itself. The player may still be pressing keys
	// that were meant for the one before, so it gets no presses for a moment.
	Unasked bool
}

// The special values of Request.Leave.
const (
	AllButTitle = -1
	Everything  = -2
)

// Stay changes nothing.
func Stay() Request { return Request{} }

// Staying makes a button's or an item's function from something that changes no screen.
func Staying(do func()) func() Request {
	return func() Request {
		do()
		return Stay()
	}
}

// Pop closes the top screen.
func Pop() Request { return Request{Leave: 1} }

// Back is Pop with its sound, for when the player asks to leave.
func Back(env *Env) Request {
	env.Feedback.Cue(sound.MenuBack)
	return Pop()
}

// Refuse is Stay with a warning, for when what the player asked for cannot be done.
func Refuse(env *Env, err error) Request {
	env.WarnOf(err)
	return Stay()
}

// PopThen closes the top screen, and then carries out a request that was made for the screen under it.
func PopThen(next Request) Request {
	if next.Leave >= 0 { // the special values take in the top screen already
		next.Leave++
	}
	return next
}

// Unasked marks a request as one that the player did not make.
func Unasked(r Request) Request {
	r.Unasked = true
	return r
}

// Home goes back to the title screen.
func Home() Request { return Request{Leave: AllButTitle} }

// Quit closes every screen, which ends the program.
func Quit() Request { return Request{Leave: Everything} }

// Push opens a screen over the others.
func Push(s Screen) Request { return Request{Open: func() Screen { return s }} }

// OverTitle opens a screen in place of everything but the title screen.
func OverTitle(open func() Screen) Request { return Request{Leave: AllButTitle, Open: open} }
