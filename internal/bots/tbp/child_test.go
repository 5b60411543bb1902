package tbp_test

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
	"minofall/internal/bots/tbp"
)

// childFlag makes the test binary act as a bot or a game, instead of running the tests.
const childFlag = "-be"

func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == childFlag {
		runChild(os.Args[2], os.Args[3:])
		return
	}
	os.Exit(m.Run())
}

// child returns the command for one of the roles in runChild.
func child(role string, args ...string) []string {
	return append([]string{os.Args[0], childFlag, role}, args...)
}

// launchChild starts one of the roles as a bot, with no time limit that a busy machine could reach.
func launchChild(role string, args ...string) bot.Engine {
	return tbp.Timeouts{}.Launch(child(role, args...))
}

const (
	info  = `{"type":"info","name":"Test","version":"1","author":"Test","features":[]}`
	ready = `{"type":"ready"}`
	// flatT is a legal move for a T on an empty board.
	flatT = `{"location":{"type":"T","orientation":"north","x":1,"y":0},"spin":"none"}`
)

func suggestion(moves ...string) string {
	return `{"type":"suggestion","moves":[` + strings.Join(moves, ",") + `]}`
}

func runChild(role string, args []string) {
	switch role {
	case "server":
		_ = tbp.Serve(context.Background(), tbp.ServerConfig{Engine: &stacker{}, Log: os.Stderr}, os.Stdin, os.Stdout)
	case "randomizers":
		logRandomizers(wordLog(args[0]))
	case "strict":
		runStrict(args[0])
	case "says": // its arguments are the answers to rules and to suggest
		respond(args[0], func() { fmt.Println(args[1]) })
	case "slow": // it answers only after the test has added "answer" to its log
		asked := 0
		respond(ready, func() {
			log := wordLog(args[0])
			log.add("asked")
			waitUntil(func() bool { return log.count("answer") > 0 })
			asked++
			fmt.Println(suggestion(strings.Replace(flatT, `"x":1`, fmt.Sprint(`"x":`, asked), 1)))
		})
	case "crashes":
		respond(ready, func() {
			fmt.Fprintln(os.Stderr, "thread 'main' panicked:\nout of \x1b[1mcheese\nnote: run with RUST_BACKTRACE=1")
			os.Exit(101)
		})
	case "floods":
		respond(ready, func() { repeat(os.Stdout, args[0]) })
	case "floods-stderr":
		respond(ready, func() { repeat(os.Stderr, "thinking\n") })
	case "never-reads": // it keeps sending answers, and never reads the questions
		fmt.Println(info)
		for fmt.Println(ready); ; time.Sleep(time.Millisecond) {
			fmt.Println(ready + "\n" + suggestion(flatT))
		}
	case "forks":
		startGrandchild(args[0], args[1])
	case "game":
		// The answer shows that the bot has been set up.
		_, _ = tbp.Launch(child("forks", args[0], "says")).Think(context.Background(), firstState(), 1)
		fmt.Println("playing")
		time.Sleep(time.Minute)
	case "hangs":
		time.Sleep(time.Minute)
	}
}

func firstState() bot.State {
	rules, _ := core.Builtin("modern")
	return bot.State{Position: movegen.Position{Rules: rules, Piece: rules.Entry(core.T)}}
}

// respond follows the protocol with fixed answers.
func respond(toRules string, toSuggest func()) {
	fmt.Println(info)
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		switch line := lines.Text(); {
		case strings.Contains(line, `"rules"`):
			fmt.Println(toRules)
		case strings.Contains(line, `"suggest"`):
			toSuggest()
		case strings.Contains(line, `"quit"`):
			return
		}
	}
}

func repeat(to *os.File, text string) {
	for block := strings.Repeat(text, 1000); ; {
		if _, err := to.WriteString(block); err != nil {
			return
		}
	}
}

// startGrandchild starts a process that shares this one's pipes and never reads them.
// It logs both process ids, and then takes another role.
func startGrandchild(idFile, then string) {
	command := child("hangs")
	grandchild := exec.Command(command[0], command[1:]...)
	grandchild.Stdin, grandchild.Stdout, grandchild.Stderr = os.Stdin, os.Stdout, os.Stderr
	if err := grandchild.Start(); err != nil {
		panic(err)
	}
	fmt.Fprintln(appendTo(idFile), os.Getpid(), grandchild.Process.Pid)
	runChild(then, []string{ready, suggestion(flatT)})
}

func appendTo(name string) *os.File {
	file, err := os.OpenFile(name, os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	if err != nil {
		panic(err)
	}
	return file
}

// logRandomizers is a bot that notes which randomizer each rules and start message names.
func logRandomizers(log wordLog) {
	fmt.Println(info)
	named := regexp.MustCompile(`"type":"(rules|start)".*"randomizer":(?:{"type":)?"(\w+)"`)
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		if found := named.FindStringSubmatch(lines.Text()); found != nil {
			log.add(found[1] + ":" + found[2])
		}
		switch line := lines.Text(); {
		case strings.Contains(line, `"rules"`):
			fmt.Println(ready)
		case strings.Contains(line, `"suggest"`):
			fmt.Println(suggestion(flatT))
		case strings.Contains(line, `"quit"`):
			return
		}
	}
}
