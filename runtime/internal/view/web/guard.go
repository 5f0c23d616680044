//go:build !js

package web

import (
	"crypto/subtle"
	"fmt"
	"net/http"
	"slices"
)

var safetyHeaders = map[string]string{
	"Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
		"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; " +
		"require-trusted-types-for 'script'",
	"Cross-Origin-Opener-Policy":   "same-origin",
	"Cross-Origin-Resource-Policy": "same-origin",
	"Referrer-Policy":              "same-origin",
	"X-Content-Type-Options":       "nosniff",
	"Cache-Control":                "no-store",
}

// guard lets in only the person who can read Terrarium's output, and no other site in their browser.
type guard struct {
	port  int
	token string
}

func (g guard) protect(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, value := range safetyHeaders {
			w.Header().Set(name, value)
		}
		switch {
		case !g.isOwnHost(r.Host) || hasForeignOrigin(r):
			http.Error(w, "Terrarium answers only its own page.", http.StatusForbidden)
		case g.isToken(r.URL.Query().Get("token")):
			http.SetCookie(w, &http.Cookie{
				Name: g.cookieName(), Value: g.token, Path: "/", HttpOnly: true, SameSite: http.SameSiteStrictMode,
			})
			next.ServeHTTP(w, r)
		case g.hasCookie(r) && !isSentByAnotherPage(r):
			next.ServeHTTP(w, r)
		default:
			http.Error(w, "Open the whole address that Terrarium printed, with its ?token=... part.\n"+
				"Type :web at the prompt to see it again.", http.StatusForbidden)
		}
	})
}

// isOwnHost refuses a site that has pointed its own name at 127.0.0.1.
func (g guard) isOwnHost(host string) bool {
	return host == fmt.Sprintf("127.0.0.1:%d", g.port) || host == fmt.Sprintf("localhost:%d", g.port)
}

func (g guard) isToken(text string) bool {
	return subtle.ConstantTimeCompare([]byte(text), []byte(g.token)) == 1
}

// cookieName includes the port because browsers share cookies among all the ports of a host.
func (g guard) cookieName() string { return fmt.Sprintf("terrarium-%d", g.port) }

func (g guard) hasCookie(r *http.Request) bool {
	return slices.ContainsFunc(r.CookiesNamed(g.cookieName()), func(c *http.Cookie) bool { return g.isToken(c.Value) })
}

func hasForeignOrigin(r *http.Request) bool {
	return slices.ContainsFunc(r.Header.Values("Origin"), func(origin string) bool { return origin != "http://"+r.Host })
}

// isSentByAnotherPage catches what carries the cookie and no Origin: an image or a link on a page
// from another port of this machine.
func isSentByAnotherPage(r *http.Request) bool {
	site := r.Header.Get("Sec-Fetch-Site")
	return site == "same-site" || site == "cross-site"
}
