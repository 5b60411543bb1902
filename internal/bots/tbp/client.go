package tbp

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"minofall/core"
	"minofall/internal/bots/bot"
)

const (
	// defaultThinkTime is a bot's time for a piece when the caller sets none.
	defaultThinkTime = 50 * time.Millisecond
	// maxMoves is more moves than any real position has, with the hold and without.
	maxMoves = 500
)

var (
	errUnsupported = errors.New("outside bots cannot play under these rules")
	errNoMoves     = errors.New("the bot offered no moves")
	errIllegal     = errors.New("the bot offered only illegal moves")
)

// timeouts holds the time limits for a bot.
type timeouts struct {
	// start is for its first message, and answer for each later one.
	start, answer time.Duration
	// noMoves is how long it may keep answering with no moves before that is a fault. Near the
	// top there may really be none, so there noMovesNearTop applies, and it is no fault.
	noMoves, noMovesNearTop time.Duration
	// idle is how long it may keep thinking when it is not being asked. Without a limit,
	// Cold Clear 2 would fill the memory while the game is paused.
	idle time.Duration
	// grace is how long it has to quit, and how long its last output has to arrive.
	grace time.Duration
}

func defaultTimeouts() timeouts {
	return timeouts{
		start: 5 * time.Second, answer: 3 * time.Second, noMoves: 3 * time.Second, noMovesNearTop: time.Second / 2,
		idle: 3 * time.Second, grace: 300 * time.Millisecond,
	}
}

// client is the game's side of the protocol.
type client struct {
	process  *process
	timeouts timeouts
	// inTurns suspends the bot between calls of Think.
	inTurns bool

	mu        sync.Mutex // stops idleTimer from acting during Think
	idleTimer *time.Timer
	// pending is the type of the answer that is awaited, if any. It stays set if Think is cancelled.
	pending    messageType
	rules      *core.Rules
	randomizer randomizer
	// sent is the position that the bot is thinking about, or nil if the bot is stopped.
	sent    *gameState
	offered []move
	// nodes sums the nodes that the bot has said it searched.
	nodes atomic.Int64
}

// Launch starts an outside bot, without a shell, and returns it as an engine. It does not
// wait for the bot: any failure, even a failure to start, is returned by Think. After such
// an error, or after Close, the bot and every process that it started are killed.
func Launch(command []string) bot.Engine { return launch(command, defaultTimeouts()) }

// LaunchInTurns is Launch for a fair match between bots. The bot is suspended outside of
// Think, except on Windows, so that it cannot think in its opponent's time too.
func LaunchInTurns(command []string) bot.Engine {
	c := launch(command, defaultTimeouts())
	c.inTurns = true
	return c
}

func launch(command []string, limits timeouts) *client {
	return &client{process: startProcess(command, limits.grace), timeouts: limits, pending: typeInfo}
}

// Think tells the bot the position, waits for the time allowed, and asks for its moves.
func (c *client) Think(ctx context.Context, state bot.State, allowed time.Duration) ([]bot.Move, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.beginThink()
	defer c.endThink()

	moves, err := c.think(ctx, &state, cmp.Or(allowed, defaultThinkTime))
	if err != nil && ctx.Err() == nil {
		c.process.fail(err)
	}
	return moves, err
}

func (c *client) beginThink() {
	c.process.written.Store(0)
	if c.inTurns {
		c.process.resume()
	} else if c.idleTimer != nil {
		c.idleTimer.Stop()
	}
}

// endThink limits what the bot does until the next Think.
func (c *client) endThink() {
	if c.inTurns {
		c.process.suspend()
		return
	}
	c.idleTimer = time.AfterFunc(c.timeouts.idle, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.stop()
	})
}

// Nodes serves [bot.NodesOf]. It is zero for a bot without the move_info extension.
func (c *client) Nodes() int64 { return c.nodes.Load() }

// Close asks the bot to quit, and soon kills it. It may be called during Think.
func (c *client) Close() error {
	c.process.close()
	return nil
}

func (c *client) think(ctx context.Context, state *bot.State, allowed time.Duration) ([]bot.Move, error) {
	if _, err := c.await(ctx); err != nil {
		return nil, err
	}
	if err := c.sendPosition(ctx, state); err != nil {
		return nil, err
	}
	if err := c.sleep(ctx, allowed); err != nil {
		return nil, err
	}
	offers, err := c.suggestion(ctx)
	if err != nil || len(offers) == 0 {
		return nil, err
	}
	return c.accept(offers)
}

// sendPosition brings the bot up to date. Stopping and restarting it always works, but
// throws away its search tree, so that is done only if catchUp fails.
func (c *client) sendPosition(ctx context.Context, state *bot.State) error {
	now := gameStateOf(state)
	if state.Rules != c.rules || !c.catchUp(&now) {
		c.stop()
		dealing := randomizerOf(state.Rules).stateAt(state)
		if err := c.sendRules(ctx, state.Rules, dealing.Type); err != nil {
			return err
		}
		c.process.send(startWithRandomizer{now.start(), dealing})
	}
	c.sent, c.offered = &now, nil
	return nil
}

// sendRules tells a stopped bot the rules, if they have changed, and waits until it is ready.
// A start must name the same randomizer as the rules before it, so a change in that counts too.
func (c *client) sendRules(ctx context.Context, rules *core.Rules, dealing randomizer) error {
	if rules == c.rules && dealing == c.randomizer {
		return nil
	}
	if !Supports(rules) {
		return errUnsupported
	}
	c.rules, c.randomizer = rules, dealing
	_, err := c.ask(ctx, rulesMessage{typeRules, dealing}, typeReady)
	return err
}

// catchUp tries to bring the bot to a position by sending one of the moves that it
// offered, and any new pieces. It reports whether that was possible.
func (c *client) catchUp(now *gameState) bool {
	if c.sent == nil {
		return false
	}
	for _, m := range c.offered {
		next, _ := c.sent.after(m)
		if pieces, follows := next.addedPieces(now); follows {
			c.process.send(playMessage{typePlay, m})
			for _, piece := range pieces {
				c.process.send(newPieceMessage{typeNewPiece, piece})
			}
			return true
		}
	}
	pieces, same := c.sent.addedPieces(now)
	return same && len(pieces) == 0
}

func (c *client) stop() {
	if c.sent != nil {
		c.process.send(envelope{typeStop})
		c.sent = nil
	}
}

// suggestion asks until the bot has moves. One that has only just started may have none yet.
func (c *client) suggestion(ctx context.Context) ([]json.RawMessage, error) {
	began := time.Now()
	for pause := time.Millisecond; ; pause = min(2*pause, 50*time.Millisecond) {
		reply, err := c.ask(ctx, envelope{typeSuggest}, typeSuggestion)
		switch waited := time.Since(began); {
		case err != nil || len(reply.Moves) > 0:
			var info moveInfo
			if json.Unmarshal(reply.Info, &info) == nil {
				c.nodes.Add(int64(min(max(info.Nodes, 0), math.MaxInt32)))
			}
			return reply.Moves, err
		case c.sent.nearTop() && waited > c.timeouts.noMovesNearTop:
			return nil, nil
		case waited > c.timeouts.noMoves:
			return nil, errNoMoves
		}
		if err := c.sleep(ctx, pause); err != nil {
			return nil, err
		}
	}
}

// accept keeps the moves that are well formed and fit the board, so that no coordinate out of range reaches the game.
func (c *client) accept(offers []json.RawMessage) ([]bot.Move, error) {
	var moves []bot.Move
	for _, offer := range offers {
		var m move
		if json.Unmarshal(offer, &m) != nil {
			continue
		}
		if _, possible := c.sent.after(m); possible && len(moves) < maxMoves {
			c.offered = append(c.offered, m)
			moves = append(moves, m.toGame(c.rules))
		}
	}
	if len(moves) == 0 {
		return nil, errIllegal
	}
	return moves, nil
}

// ask sends a question and waits for its answer.
func (c *client) ask(ctx context.Context, question any, reply messageType) (answer, error) {
	for len(c.process.inbox) > 0 {
		<-c.process.inbox // an answer that was not asked for is about an earlier position
	}
	c.process.send(question)
	c.pending = reply
	return c.await(ctx)
}

// await waits for the pending answer, if there is one.
func (c *client) await(ctx context.Context) (answer, error) {
	if c.pending == "" {
		return answer{}, nil
	}
	limit := c.timeouts.answer
	if c.pending == typeInfo {
		limit = c.timeouts.start
	}
	for timeout := time.After(limit); ; {
		select {
		case message := <-c.process.inbox:
			if message.Type == c.pending {
				c.pending = ""
				return message, nil
			}
		case <-timeout:
			return answer{}, fmt.Errorf("the bot did not answer: no %q within %v", c.pending, limit)
		case <-c.process.alive.Done():
			return answer{}, context.Cause(c.process.alive)
		case <-ctx.Done():
			return answer{}, ctx.Err()
		}
	}
}

func (c *client) sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-c.process.alive.Done():
		return context.Cause(c.process.alive)
	case <-ctx.Done():
		return ctx.Err()
	}
}
