package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"terrarium/runtime/internal/view/scene"
)

const maxEventsPerRequest = 64

var eventKinds = []scene.EventKind{
	scene.Do, scene.Key, scene.Submit, scene.Select, scene.Click, scene.Seek, scene.Lua, scene.Stop,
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
