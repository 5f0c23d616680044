package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"

	"terrarium/runtime/internal/view/scene"
)

const (
	maxRequestBytes     = 256 << 10
	maxEventsPerRequest = 64
)

var eventKinds = []scene.EventKind{
	scene.Do, scene.Key, scene.Submit, scene.Select, scene.Click, scene.Seek, scene.Lua, scene.Stop,
}

// receiveEvents takes a JSON list of events, and passes on all of them or none.
func (s *Server) receiveEvents(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxRequestBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		message := fmt.Sprintf("That is more than %d KiB of text. Put it in a file and :load it.", maxRequestBytes>>10)
		http.Error(w, message, http.StatusRequestEntityTooLarge)
		return
	}
	var events []scene.Event
	if err == nil {
		events, err = decodeEvents(body)
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	for _, event := range events {
		s.source.Send(event)
	}
	w.WriteHeader(http.StatusNoContent)
}

func decodeEvents(body []byte) ([]scene.Event, error) {
	var events []scene.Event
	if err := json.Unmarshal(body, &events); err != nil {
		return nil, fmt.Errorf("expected a JSON list of events: %w", err)
	}
	if len(events) > maxEventsPerRequest {
		return nil, fmt.Errorf("more than %d events at once", maxEventsPerRequest)
	}
	for _, event := range events {
		switch {
		case !slices.Contains(eventKinds, event.Kind):
			return nil, fmt.Errorf("no event is called %.40q", event.Kind)
		case event.Kind == scene.Click && event.Cell == nil:
			return nil, errors.New("a click needs a cell")
		case event.Kind == scene.Key && event.Text == "":
			return nil, errors.New("a key needs its text")
		}
	}
	return events, nil
}
