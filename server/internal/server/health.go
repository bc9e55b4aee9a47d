package server

import (
	"fmt"
	"net/http"
)

// withHealth serves /healthz, and passes every other request on.
func (s *Server) withHealth(rest http.Handler) http.Handler {
	routes := http.NewServeMux()
	routes.Handle("/", rest)
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if !s.cache.Healthy() {
			// The page may be public, so the cause is only in the log.
			http.Error(w, "cannot write the database", http.StatusServiceUnavailable)
			return
		}
		if _, isDraining := s.DrainDeadline(); isDraining {
			// With a failure, a supervisor would kill the last matches, and a proxy keep their players from returning.
			fmt.Fprintln(w, "draining")
			return
		}
		fmt.Fprintln(w, "ok")
	})
	return routes
}
