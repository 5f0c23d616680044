//go:build !js

package web

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"time"

	"terrarium/runtime/internal/view/request"
	"terrarium/runtime/internal/view/scene"
)

// closingTime is how long Close lets the open tabs take their last frame.
const closingTime = 300 * time.Millisecond

// Server shows one source to any number of tabs.
type Server struct {
	source     scene.Source
	requests   request.Table
	guard      guard
	http       *http.Server
	endStreams context.CancelFunc
}

// Serve starts a server on a free port of the loopback address.
func Serve(source scene.Source, requests request.Table) (*Server, error) {
	listener, err := net.Listen("tcp4", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("cannot start the browser view: %w", err)
	}
	lifetime, endStreams := context.WithCancel(context.Background())
	s := &Server{
		source:     source,
		requests:   requests,
		guard:      guard{port: listener.Addr().(*net.TCPAddr).Port, token: rand.Text()},
		endStreams: endStreams,
	}
	mux := http.NewServeMux()
	for pattern, handler := range s.routes() {
		mux.Handle(pattern, handler)
	}
	s.http = &http.Server{
		Handler:           s.guard.protect(mux),
		BaseContext:       func(net.Listener) context.Context { return lifetime },
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       2 * time.Minute,
		// Browsers send the cookies of every program on 127.0.0.1, so headers need some room.
		MaxHeaderBytes: 256 << 10,
		// The server's complaints about dropped connections would garble the prompt.
		ErrorLog: log.New(io.Discard, "", 0),
	}
	go s.http.Serve(listener)
	return s, nil
}

func (s *Server) routes() map[string]http.HandlerFunc {
	return map[string]http.HandlerFunc{
		"GET /{$}":              servePage,
		"GET /page/{file...}":   servePage,
		"GET /sprites.json":     serveSprites,
		"GET /frames":           s.streamFrames,
		"POST /events":          s.receiveEvents,
		"POST /requests/{name}": s.answerRequest,
	}
}

// URL is the address to open, with the token that lets its holder in.
func (s *Server) URL() string {
	return fmt.Sprintf("http://127.0.0.1:%d/?token=%s", s.guard.port, s.guard.token)
}

// Close stops serving. It may be called more than once.
func (s *Server) Close() {
	s.endStreams()
	brief, cancel := context.WithTimeout(context.Background(), closingTime)
	defer cancel()
	if s.http.Shutdown(brief) != nil {
		s.http.Close()
	}
}
