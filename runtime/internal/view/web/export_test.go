package web

import (
	"maps"
	"slices"
)

// Routes lets the guard's tests cover a route from the day that it is added.
func (s *Server) Routes() []string { return slices.Sorted(maps.Keys(s.routes())) }
