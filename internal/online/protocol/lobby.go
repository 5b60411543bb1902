package protocol

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/game/seat"
)

const (
	// MaxName is the most characters in the name of a player or of a rule set.
	MaxName = 24
	// MaxHandicap is the most rows that a player can start on, where the rules have room.
	MaxHandicap = 12
	// LeastAttack is the lowest percent to which an attack can be scaled.
	LeastAttack = 50
	// MostAttack is the highest percent to which an attack can be scaled.
	MostAttack = 200
	// MaxStrength is the strongest bot.
	MaxStrength = 10

	maxMembers = seat.MaxPlayers + MaxSpectators
)

// CheckName says what is wrong with a name, if anything.
func CheckName(name string) error {
	switch n := utf8.RuneCountInString(name); {
	case n > MaxName:
		return fmt.Errorf("a name may have %d characters, not %d", MaxName, n)
	case !utf8.ValidString(name) || strings.ContainsFunc(name, isUnsafe):
		return errors.New("a name may not hold control characters")
	case !strings.ContainsFunc(name, isVisible):
		return errors.New("a name may not be blank")
	}
	return nil
}

func isVisible(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }

// isUnsafe reports whether a name may not hold a character.
// Zero-width joiners are allowed, since some scripts need them.
func isUnsafe(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Settings is what the host chooses.
type Settings struct {
	// Rules is the name of a built-in rule set, or only a label if the rules are the host's own.
	Rules  string `json:"rules"`
	Own    bool   `json:"own,omitempty"`
	Seats  int    `json:"seats"`
	Rounds int    `json:"rounds"` // to win
	Teams  bool   `json:"teams,omitempty"`
	Listed bool   `json:"listed,omitempty"`

	Format Format `json:"format,omitempty"`
	// WatchBots lets computers play on among themselves. Without it, a round or a pairing that has only them ends at once.
	WatchBots bool `json:"watch_bots,omitempty"`
}

// DefaultSettings returns those of a room that nobody has changed.
func DefaultSettings() Settings { return Settings{Rules: "league", Seats: 8, Rounds: 2, Listed: true} }

func (s *Settings) check() error {
	return cmp.Or(
		CheckName(s.Rules),
		s.Format.check(),
		checkRange("seats", s.Seats, 2, seat.MaxPlayers),
		checkRange("rounds", s.Rounds, 1, MaxRounds),
	)
}

// Room is the whole state of a room. It is sent whenever any of it changes.
type Room struct {
	Settings Settings `json:"settings"`
	Host     int      `json:"host"`
	Members  []Member `json:"members"`
	// MostRubble is the largest handicap that the rules have room for.
	MostRubble int `json:"most_rubble"`
	// Playing says that a match is on.
	Playing bool     `json:"playing,omitempty"`
	Evening *Evening `json:"evening,omitempty"`
	// Owner is the member on whose computer the room runs, or zero on a stand-alone server.
	Owner int `json:"owner,omitempty"`
	// Chat is ChatOn or ChatOff. A server of the second release leaves it out.
	Chat ChatState `json:"chat,omitempty"`
	// Edition counts the changes of rules, so that an [OwnRules] can be matched to them.
	Edition int `json:"edition,omitempty"`
}

// Member is someone in a room.
type Member struct {
	// ID counts from 1, and is never used again in the room.
	ID int `json:"id"`
	// A person has a name, and a bot a strength.
	Name     string `json:"name,omitempty"`
	Strength int    `json:"strength,omitempty"`
	// Key is a person's public key, as [Identity.Key] gives it. A client of the second release has none.
	Key string `json:"key,omitempty"`
	Seating
	Ready bool `json:"ready,omitempty"`
	// Cut says that the connection is down, and may yet return.
	Cut bool `json:"cut,omitempty"`
	// Away says that the cut has lasted. Nothing waits for the member, whose place is kept. Cut is set too.
	Away bool `json:"away,omitempty"`
	// Older says that the member has the second release, and so sees no typed chat.
	Older bool `json:"older,omitempty"`
	// Wins is the running score, in matches.
	Wins int `json:"wins,omitempty"`
}

// Seating is how a member takes part in the next match.
type Seating struct {
	Watching bool `json:"watching,omitempty"`
	Team     int  `json:"team"` // 1 or 2; it counts only if the room has teams
	Rubble   int  `json:"rubble,omitempty"`
	// Attack is a percent of the usual attack. Zero means 100.
	Attack int `json:"attack,omitempty"`
}

func (s *Seating) check() error {
	return cmp.Or(
		checkRange("team", s.Team, 1, 2),
		checkRange("handicap", s.Rubble, 0, MaxHandicap),
		checkRange("attack", cmp.Or(s.Attack, 100), LeastAttack, MostAttack),
	)
}

func (*Room) tag() byte { return tagRoom }

func (r *Room) check() error {
	err := cmp.Or(
		r.Settings.check(),
		r.Evening.check(),
		checkRange("the number of members", len(r.Members), 1, maxMembers),
		checkRange("the largest handicap", r.MostRubble, 0, MaxHandicap),
	)
	if err != nil {
		return err
	}
	for i := range r.Members {
		m := &r.Members[i]
		err := cmp.Or(m.check(), CheckPlayer(m.Name, m.Strength), CheckKey(m.Key),
			checkRange("wins", m.Wins, 0, math.MaxInt32))
		if err != nil {
			return err
		}
		if r.Member(m.ID) != m {
			return errors.New("two members have one ID")
		}
	}
	if r.Member(r.Host) == nil {
		return errors.New("the host is not a member")
	}
	return nil
}

// CheckPlayer says what is wrong with a person's name or a bot's strength, if anything.
func CheckPlayer(name string, strength int) error {
	switch {
	case strength == 0:
		return CheckName(name)
	case name != "":
		// A bot's name would select an outside program from the player's [bots] settings.
		return errors.New("a bot has a name")
	}
	return checkRange("strength", strength, 1, MaxStrength)
}

// Listing returns what a list of rooms shows of the room with a code.
func (r *Room) Listing(code string) Listing {
	listing := Listing{Code: code, Settings: r.Settings, Playing: r.Playing}
	for _, m := range r.Members {
		if m.ID == r.Host {
			listing.Host = m.Name
		}
		if !m.Watching {
			listing.Players++
		}
	}
	return listing
}

// Member returns the member with an ID, or nil.
func (r *Room) Member(id int) *Member {
	for i := range r.Members {
		if r.Members[i].ID == id {
			return &r.Members[i]
		}
	}
	return nil
}

// Ready says whether a player wants the next match to start, and gives their handling settings.
type Ready struct {
	Ready    bool          `json:"ready"`
	Handling core.Handling `json:"handling"`
}

func (*Ready) tag() byte    { return tagReady }
func (*Ready) check() error { return nil }

// Sit changes a member's seating. Only the host may change another's, or a handicap.
type Sit struct {
	Member int `json:"member"`
	Seating
}

func (*Sit) tag() byte { return tagSit }

// Configure is the host's change of settings.
type Configure struct {
	Settings Settings `json:"settings"`
	// RuleFile is the whole text of the host's own rules. It may be left out if they are unchanged.
	RuleFile string `json:"rule_file,omitempty"`
	// NewKeys holds their lines that a server of the second release would refuse in that text.
	NewKeys string `json:"new_keys,omitempty"`
}

// SetRuleFile makes the message carry the host's own rules.
func (c *Configure) SetRuleFile(rules *core.Rules) {
	older, changes := rules.Split()
	c.RuleFile, c.NewKeys = older.String(), changes
}

// OwnRules reads the rules that the message carries.
func (c *Configure) OwnRules() (*core.Rules, error) {
	// With no way to load a base, the text cannot name a file.
	file := core.RuleFile{Name: "the host's rules", Text: []byte(c.RuleFile), Baseline: true}
	rules, err := core.ParseRules(file, nil)
	if err != nil || c.NewKeys == "" {
		return rules, err
	}
	return rules.With(file.Name, c.NewKeys)
}

// NeedsNewerServer reports whether a server of the second release would play those rules differently.
func (c *Configure) NeedsNewerServer() bool {
	if c == nil || c.NewKeys == "" {
		return false
	}
	rules, err := c.OwnRules()
	return err == nil && rules.Essential().NeedsNewerBuild()
}

func (*Configure) tag() byte      { return tagConfigure }
func (c *Configure) check() error { return c.Settings.check() }

// AddBot is the host's request for a bot, or with Member set, for another strength of one.
type AddBot struct {
	Strength int `json:"strength"`
	Member   int `json:"member,omitempty"`
}

func (*AddBot) tag() byte      { return tagAddBot }
func (a *AddBot) check() error { return checkRange("strength", a.Strength, 1, MaxStrength) }

// Remove is the host's removal of a member, for the room's life if Ban is set.
type Remove struct {
	Member int  `json:"member"`
	Ban    bool `json:"ban,omitempty"`
}

func (*Remove) tag() byte    { return tagRemove }
func (*Remove) check() error { return nil }

// Say is one of the set phrases. The server fills in who said it.
type Say struct {
	Member int `json:"member,omitempty"`
	Phrase int `json:"phrase"`
}

func (*Say) tag() byte      { return tagSay }
func (s *Say) check() error { return checkRange("phrase", s.Phrase, 0, len(Phrases())-1) }

// Phrases returns the set phrases. Their order is part of the protocol.
func Phrases() []i18n.Msg {
	return []i18n.Msg{
		"Hello!", "Good luck!", "Good game!", "Well played!", "That was close!", "Oops!",
		"One more?", "One moment", "Last one for me", "Thanks!", "Sorry!", "Bye!",
	}
}

// MaxListings is the most rooms in a server's list.
const MaxListings = 200

// Listing is one listed room. A server gives them as a JSON array, at the path /rooms.
type Listing struct {
	Code     string   `json:"code"`
	Host     string   `json:"host"`
	Settings Settings `json:"settings"`
	Players  int      `json:"players"`
	Playing  bool     `json:"playing,omitempty"`
}

// Check says what is wrong with a listing, if anything.
func (l *Listing) Check() error {
	return cmp.Or(
		checkCode(l.Code), CheckName(l.Host), l.Settings.check(),
		checkRange("players", l.Players, 0, l.Settings.Seats),
	)
}
