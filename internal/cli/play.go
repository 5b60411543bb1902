package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"minofall/internal/base/disk"
	"minofall/internal/files/config"
	"minofall/internal/game/challenge"
	"minofall/internal/game/fumen"
	"minofall/internal/game/seat"
	"minofall/internal/online/protocol"
)

// Launch is what the command line asks of the window. Zero values leave things to the settings.
type Launch struct {
	Dirs    disk.Dirs
	Verbose bool

	Fullscreen    bool
	Width, Height int
	Renderer      string
	Language      string
	Mute          bool

	// Mode, if not empty, starts a game under Rules without the title screen.
	Mode  seat.Mode
	Rules config.RuleSet
	// Challenge, if not nil, is started without the title screen.
	Challenge *challenge.Challenge
	// Level is that game's starting level. Without a Mode, it is the level that the Solo screen offers.
	Level *int
	// Seed applies to every game of this run.
	Seed *uint64
	// Replay, if not empty, is a file to watch. Import says to add it to the library first.
	Replay string
	Import bool
	// Diagram, if not empty, is opened in the editor.
	Diagram []fumen.Page
	// Invite, if not nil, is a room to join.
	Invite *protocol.Invite
	// Link, if not nil, is what a click on a link passed. Anyone may have written it.
	Link *string
	// STUN, if not empty, is the STUN server to ask in place of the player's.
	STUN string
}

// Override changes the settings that flags were given for.
func (l *Launch) Override(s *config.Settings) {
	if l.Width > 0 {
		s.Window.Width, s.Window.Height, s.Video.Fullscreen = l.Width, l.Height, false
	}
	s.Video.Fullscreen = s.Video.Fullscreen || l.Fullscreen
	s.Language = cmp.Or(l.Language, s.Language)
	s.Online.STUN = cmp.Or(l.STUN, s.Online.STUN)
	s.Sound.Muted = s.Sound.Muted || l.Mute
	if l.Level != nil && l.Mode == "" {
		s.Game.Level = *l.Level
	}
}

type windowFlags struct {
	Fullscreen bool       `help:"Start in fullscreen."`
	Size       windowSize `placeholder:"WxH" help:"The window's size, such as 960x720."`
	Renderer   string     `enum:"auto,gpu,software" default:"auto" help:"Draw with: auto, gpu or software."`
	Lang       *string    `placeholder:"LANG" help:"The language: en, zh-Hans, zh-Hant or one that you have added."`
	Mute       bool       `help:"Start with the sound off."`
}

func (w *windowFlags) launch(c *invocation) (Launch, error) {
	l := Launch{
		Dirs: c.dirs, Verbose: c.verbose, Fullscreen: w.Fullscreen,
		Width: w.Size.width, Height: w.Size.height, Renderer: w.Renderer, Mute: w.Mute,
	}
	if w.Lang == nil {
		return l, nil
	}
	language, err := c.language("--lang", *w.Lang)
	l.Language = string(language)
	return l, err
}

type windowSize struct{ width, height int }

func (s *windowSize) UnmarshalText(text []byte) error {
	const largest = 16384
	width, height, _ := strings.Cut(strings.ToLower(string(text)), "x")
	s.width, _ = strconv.Atoi(width) // a failure gives a size out of range
	s.height, _ = strconv.Atoi(height)
	if min(s.width, s.height) < 1 || max(s.width, s.height) > largest {
		return fmt.Errorf("%.40q is not a size such as 960x720, with each side from 1 to %d", text, largest)
	}
	return nil
}

// stunServer is the value of --stun.
type stunServer string

func (s *stunServer) Decode(call *kong.DecodeContext) error {
	var text string
	if err := call.Scan.PopValueInto("address", &text); err != nil {
		return err
	}
	if err := config.CheckSTUN(text); err != nil {
		return err
	}
	*s = stunServer(text)
	return nil
}

// modeVars lists the solo modes for the tags of --mode.
func modeVars() kong.Vars {
	var names []string
	for _, mode := range append(seat.SoloModes(), seat.Custom) {
		names = append(names, string(mode))
	}
	last := len(names) - 1
	inWords := strings.Join(names[:last], ", ") + " or " + names[last]
	return kong.Vars{"modes": strings.Join(names, ","), "modesInWords": inWords}
}

type playCmd struct {
	Mode      *string     `enum:"${modes}" help:"Start at once: ${modesInWords}."`
	Rules     string      `placeholder:"NAME|FILE" help:"Start at once under these rules."`
	Challenge *string     `placeholder:"ID" help:"Start a challenge at once, such as first-lines."`
	Level     *int        `placeholder:"N" help:"The starting level."`
	Seed      *uint64     `placeholder:"N" help:"The seed. One seed gives one order of pieces."`
	Fumen     *string     `placeholder:"TEXT" help:"Open a fumen string or link in the editor."`
	Join      *string     `placeholder:"INVITE" help:"Open the game in an online room."`
	Link      *string     `placeholder:"URL" help:"Ask, and then join a minofall:// link. No flag after it counts."`
	STUN      stunServer  `name:"stun" placeholder:"HOST:PORT" help:"Where online play asks for this computer's public address."`
	Window    windowFlags `embed:""`
}

func (cmd *playCmd) Run(c *invocation) error {
	l, err := cmd.Window.launch(c)
	if err != nil {
		return err
	}
	l.Level, l.Seed, l.STUN = cmd.Level, cmd.Seed, string(cmd.STUN)
	l.Link = cmd.Link
	if cmd.Link != nil && (cmd.Mode != nil || cmd.Rules != "" || cmd.Fumen != nil || cmd.Join != nil) {
		return usageError{errors.New("a link opens a room, so it takes none of --mode, --rules, --fumen and --join")}
	}
	if cmd.Challenge != nil {
		return cmd.startChallenge(c, &l)
	}
	if cmd.Join != nil {
		if cmd.Mode != nil || cmd.Rules != "" || cmd.Fumen != nil {
			return usageError{errors.New("--join opens a room, so it takes none of --mode, --rules and --fumen")}
		}
		invite, err := protocol.ParseInvite(*cmd.Join)
		if err != nil {
			return usageError{fmt.Errorf("--join: %w", err)}
		}
		l.Invite = &invite
	}
	if cmd.Fumen != nil {
		if cmd.Mode != nil || cmd.Rules != "" {
			return usageError{errors.New("--fumen opens the editor, so it takes neither --mode nor --rules")}
		}
		pages, err := fumen.Decode(*cmd.Fumen)
		if err != nil {
			return fmt.Errorf("--fumen: %w", err)
		}
		l.Diagram = pages
	}
	if cmd.Mode == nil && cmd.Rules == "" && cmd.Level == nil {
		return c.Launch(l)
	}
	l.Rules = config.Rules(c.dirs).Find(cmp.Or(cmd.Rules, "modern"))
	if l.Rules.Err != nil {
		return l.Rules.Err
	}
	switch {
	case cmd.Mode != nil:
		l.Mode = seat.Mode(*cmd.Mode)
	case cmd.Rules != "" && l.Rules.Rules.Goal().IsSet():
		l.Mode = seat.Custom
	case cmd.Rules != "":
		l.Mode = seat.Marathon
	}
	if l.Mode.Spec().OncePerDay && (l.Rules.ID != seat.DailyRules || cmd.Level != nil) {
		return usageError{fmt.Errorf("--mode %s is the same game for everyone, "+
			"so it takes neither --level nor any --rules but %s", l.Mode, seat.DailyRules)}
	}
	if cmd.Level != nil {
		if t := l.Rules.Rules.Traits(); *cmd.Level < t.FirstLevel || *cmd.Level > t.LastStartLevel {
			return usageError{fmt.Errorf("--level must be from %d to %d under the %s rules, not %d",
				t.FirstLevel, t.LastStartLevel, l.Rules.ID, *cmd.Level)}
		}
	}
	return c.Launch(l)
}

func (cmd *playCmd) startChallenge(c *invocation, l *Launch) (err error) {
	choosesGame := cmd.Mode != nil || cmd.Rules != "" || cmd.Level != nil
	if choosesGame || cmd.Fumen != nil || cmd.Join != nil || cmd.Link != nil {
		return usageError{errors.New("--challenge takes none of --mode, --rules, --level, --fumen, --join and --link")}
	}
	l.Challenge, err = challenge.Load(*cmd.Challenge)
	if err != nil {
		return usageError{fmt.Errorf("--challenge: %w", err)}
	}
	return c.Launch(*l)
}
