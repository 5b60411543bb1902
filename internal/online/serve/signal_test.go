//go:build unix

package serve_test

import (
	"context"
	"encoding/json"
	"io"
	"os"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"

	"minofall/core"
	"minofall/internal/online/protocol"
	"minofall/internal/online/serve"
)

func TestAMatchOutlastsASignalUntilTheDeadlineOrASecondOne(t *testing.T) {
	for drain, signals := range map[time.Duration]int{time.Hour: 2, time.Millisecond: 1} {
		ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
		t.Cleanup(cancel)
		stdout, printed := io.Pipe()
		command, done := serve.Command{Listen: "127.0.0.1:0", Drain: drain}, make(chan error, 1)
		go func() { done <- command.Serve(serve.Env{Stdout: printed, Stderr: io.Discard}) }()
		var first struct{ URL string }
		must(t, json.NewDecoder(stdout).Decode(&first))

		playing, idle := openRoom(ctx, t, first.URL), openRoom(ctx, t, first.URL)
		for _, m := range []protocol.Message{
			&protocol.AddBot{Strength: 1}, &protocol.Ready{Ready: true, Handling: core.DefaultHandling()},
		} {
			must(t, playing.Write(ctx, websocket.MessageBinary, protocol.Encode(m)))
		}
		await[*protocol.Start](ctx, t, playing)
		must(t, syscall.Kill(os.Getpid(), syscall.SIGTERM))
		if got := await[*protocol.Refusal](ctx, t, idle).Reason; got != protocol.Closing {
			t.Errorf("the idle room closed with %s", got)
		}
		_ = idle.CloseNow()
		if signals == 2 {
			must(t, playing.Write(ctx, websocket.MessageBinary, protocol.Encode(&protocol.Say{})))
			await[*protocol.Say](ctx, t, playing)
			must(t, syscall.Kill(os.Getpid(), syscall.SIGTERM))
		}
		if got := await[*protocol.Refusal](ctx, t, playing).Reason; got != protocol.Closing {
			t.Errorf("the match ended with %s", got)
		}
		_ = playing.CloseNow()
		must(t, <-done)
	}
}

func openRoom(ctx context.Context, t *testing.T, url string) *websocket.Conn {
	t.Helper()
	ws, _, err := websocket.Dial(ctx, url, nil) //nolint:bodyclose // Dial closes it
	must(t, err)
	hello := &protocol.Hello{
		Versions: protocol.OurVersions(), Name: "Ada",
		Create: &protocol.Configure{Settings: protocol.DefaultSettings()},
	}
	must(t, ws.Write(ctx, websocket.MessageBinary, protocol.Encode(hello)))
	await[*protocol.Welcome](ctx, t, ws)
	return ws
}

func await[M protocol.Message](ctx context.Context, t *testing.T, ws *websocket.Conn) M {
	t.Helper()
	for {
		_, data, err := ws.Read(ctx)
		must(t, err)
		message, _ := protocol.FromServer(data)
		if wanted, ok := message.(M); ok {
			return wanted
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
