package tbp

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// backlog is the size of each message queue. A bot that follows the protocol never comes near it.
const backlog = 64

var (
	errClosed     = errors.New("the bot has been closed")
	errNotReading = errors.New("the bot does not read its input")
)

// process is a running bot. Each of its pipes is served by a goroutine, so the bot
// can never block a caller. It is killed at its first fault.
type process struct {
	outbox chan any
	inbox  chan answer
	grace  time.Duration
	// written counts the bytes of standard output and standard error since Think was last called.
	written atomic.Int64
	// group is nil before the start, and after the end, when its id may belong to another process.
	group atomic.Pointer[group]

	// alive is cancelled at the first fault, with the fault as its cause.
	alive context.Context
	fail  context.CancelCauseFunc
	// done is closed once the bot, and every process that it started, has ended.
	done chan struct{}
}

// startProcess returns at once; a failure to start is a fault like any other.
func startProcess(command []string, grace time.Duration) *process {
	p := &process{
		grace:  grace,
		outbox: make(chan any, backlog), inbox: make(chan answer, backlog), done: make(chan struct{}),
	}
	p.alive, p.fail = context.WithCancelCause(context.Background())
	go func() {
		// Linux signals a child when the thread that started it ends, so this one must outlive the bot.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		defer close(p.done)
		p.fail(p.run(command))
	}()
	return p
}

// run starts the bot, waits for it to end, and returns an error that says how it ended.
func (p *process) run(command []string) error {
	if len(command) == 0 {
		return errors.New("the bot has no command")
	}
	cmd := exec.Command(command[0], command[1:]...)
	stdio, err := connect(cmd)
	if err != nil {
		return cannotStart(command[0], err)
	}
	defer stdio.close()
	running, err := startGroup(cmd)
	stdio.closeChildEnds()
	if err != nil {
		return cannotStart(command[0], err)
	}
	p.group.Store(running)
	kill := sync.OnceFunc(func() { p.group.Swap(nil).kill() })
	context.AfterFunc(p.alive, kill)

	var readers sync.WaitGroup
	var stderr stderrTail
	go p.write(stdio.in)
	readers.Go(func() { p.read(limitedReader{stdio.out, p}) })
	readers.Go(func() { _, _ = io.Copy(&stderr, limitedReader{stdio.errs, p}) })

	_ = cmd.Wait() // the outcome is in ProcessState
	kill()
	// A process that left the group can keep the pipes open for ever.
	defer time.AfterFunc(p.grace, stdio.close).Stop()
	readers.Wait()
	if line := stderr.line(); line != "" {
		return fmt.Errorf("the bot ended (%v), saying %s", cmd.ProcessState, quote(line))
	}
	return fmt.Errorf("the bot ended (%v)", cmd.ProcessState)
}

func cannotStart(program string, err error) error {
	// The layers of wrapping only repeat the program's name.
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return fmt.Errorf("cannot start %q: %w", program, err)
}

// send queues a message for the bot.
func (p *process) send(message any) {
	select {
	case p.outbox <- message:
	default:
		p.fail(errNotReading)
	}
}

func (p *process) write(stdin io.Writer) {
	encoder := json.NewEncoder(stdin)
	for {
		select {
		case message := <-p.outbox:
			_ = encoder.Encode(message) // a broken pipe is reported as the bot's exit or timeout, which is more useful
		case <-p.alive.Done():
			return
		}
	}
}

func (p *process) suspend() {
	if g := p.group.Load(); g != nil {
		g.suspend()
	}
}

func (p *process) resume() {
	if g := p.group.Load(); g != nil {
		g.resume()
	}
}

// close asks the bot to quit, and kills it after the grace period.
func (p *process) close() {
	p.resume()
	p.send(envelope{typeQuit})
	select {
	case <-p.done:
	case <-time.After(p.grace):
	}
	p.fail(errClosed)
	<-p.done
}

// pipes are a child's standard streams. The pipes that package exec makes are closed
// as soon as the child ends, which could lose its last output.
type pipes struct {
	in, out, errs *os.File
	childEnds     [3]*os.File
}

func connect(cmd *exec.Cmd) (*pipes, error) {
	var p pipes
	var errs [3]error
	p.childEnds[0], p.in, errs[0] = os.Pipe()
	p.out, p.childEnds[1], errs[1] = os.Pipe()
	p.errs, p.childEnds[2], errs[2] = os.Pipe()
	if err := cmp.Or(errs[:]...); err != nil {
		p.closeChildEnds()
		p.close()
		return nil, err
	}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = p.childEnds[0], p.childEnds[1], p.childEnds[2]
	return &p, nil
}

func (p *pipes) closeChildEnds() {
	for _, end := range p.childEnds {
		end.Close()
	}
}

func (p *pipes) close() {
	p.in.Close()
	p.out.Close()
	p.errs.Close()
}
