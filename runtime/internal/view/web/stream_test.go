package web_test

import (
	"bufio"
	"io"
	"strings"
	"testing"

	"terrarium/runtime/internal/view/scene"
)

func readUntil(t *testing.T, stream *bufio.Reader, text string) {
	t.Helper()
	for {
		line, err := stream.ReadString('\n')
		if strings.Contains(line, text) {
			return
		}
		if err != nil {
			t.Fatalf("the stream ended without %q: %v", text, err)
		}
	}
}

func TestATabThatReadsNothingHoldsNobodyUp(t *testing.T) {
	p := serve(t, scene.Scene{})
	p.do(p.request("GET", "/frames", ""))
	attentive := bufio.NewReader(p.do(p.request("GET", "/frames", "")).Body)

	// Together these are more than the sockets between server and tab can hold.
	for _, name := range []string{"first", "second", "third"} {
		p.show(scene.Scene{Title: name + strings.Repeat(".", 3<<20)})
		readUntil(t, attentive, name)
	}
	p.server.Close()
	p.awaitWatchers(0)
}

func TestAClosedTabStopsWatching(t *testing.T) {
	p := serve(t, scene.Scene{})
	reply := p.do(p.request("GET", "/frames", ""))
	p.awaitWatchers(1)
	reply.Body.Close()
	p.awaitWatchers(0)
}

func TestTheLastFrameArrivesBeforeTheEnd(t *testing.T) {
	p := serve(t, scene.Scene{})
	stream := p.do(p.request("GET", "/frames", "")).Body
	p.show(scene.Scene{Title: "goodbye", Ended: true})
	p.server.Close()
	if all, _ := io.ReadAll(stream); !strings.Contains(string(all), "goodbye") {
		t.Errorf("the stream was %q", all)
	}
}
