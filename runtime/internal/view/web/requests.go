//go:build !js

package web

import (
	"errors"
	"fmt"
	"io"
	"net/http"

	"terrarium/runtime/internal/view/request"
)

// answerRequest replies with JSON, or with the reason for a refusal as text.
func (s *Server) answerRequest(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, request.Largest))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		http.Error(w, fmt.Sprintf("that is more than %d MiB of text", request.Largest>>20), http.StatusRequestEntityTooLarge)
		return
	}
	if err == nil {
		body, err = s.requests.Answer(r.PathValue("name"), body)
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	w.Write(body)
}
