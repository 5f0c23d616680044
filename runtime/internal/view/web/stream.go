//go:build !js

package web

import (
	"fmt"
	"net/http"
	"time"

	"terrarium/runtime/internal/view/scene"
)

// writeTimeout is how long a tab may take nothing before it is dropped. It will reconnect.
const writeTimeout = 30 * time.Second

// streamFrames sends one tab the present frame, and then what changes.
func (s *Server) streamFrames(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	if r.Method == http.MethodHead {
		return
	}
	frames, stop := s.source.Watch()
	defer stop()

	stream := stream{out: w}
	for {
		select {
		case frame, open := <-frames:
			if !open {
				return
			}
			size, err := stream.send(frame)
			if err != nil {
				return
			}
			if size > 0 {
				pause(r, pauseAfter(size))
			}
		case <-r.Context().Done():
			stream.sendLast(frames)
			// If it is the tab that has gone, nobody reads this.
			fmt.Fprint(w, "event: end\ndata: {}\n\n")
			return
		}
	}
}

func pause(r *http.Request, duration time.Duration) {
	select {
	case <-time.After(duration):
	case <-r.Context().Done():
	}
}

type stream struct {
	out http.ResponseWriter
	tab tab
}

// send writes nothing if the tab already shows this frame.
func (s *stream) send(frame scene.Frame) (size int, err error) {
	update, err := s.tab.catchUp(frame)
	if update == nil {
		return 0, err
	}
	control := http.NewResponseController(s.out)
	if err := control.SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
		return 0, err
	}
	if _, err := fmt.Fprintf(s.out, "data: %s\n\n", update); err != nil {
		return 0, err
	}
	return len(update), control.Flush()
}

// sendLast passes on a frame that is still waiting, such as a game's goodbye.
func (s *stream) sendLast(frames <-chan scene.Frame) {
	select {
	case frame, open := <-frames:
		if open {
			s.send(frame)
		}
	default:
	}
}
