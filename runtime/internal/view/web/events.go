//go:build !js

package web

import (
	"errors"
	"fmt"
	"io"
	"net/http"

	"terrarium/runtime/internal/view/scene"
)

const maxRequestBytes = 256 << 10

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
