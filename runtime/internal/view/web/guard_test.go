package web_test

import (
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"

	"terrarium/runtime/internal/view/scene"
)

func (p *puppet) address() *url.URL {
	address, err := url.Parse(p.server.URL())
	if err != nil {
		p.t.Fatal(err)
	}
	return address
}

// request carries the token.
func (p *puppet) request(method, path, body string) *http.Request {
	address := p.address()
	request, err := http.NewRequest(method, "http://"+address.Host+path+"?"+address.RawQuery, strings.NewReader(body))
	if err != nil {
		p.t.Fatal(err)
	}
	return request
}

func (p *puppet) do(request *http.Request) *http.Response {
	p.t.Helper()
	reply, err := http.DefaultClient.Do(request)
	if err != nil {
		p.t.Fatal(err)
	}
	p.t.Cleanup(func() { reply.Body.Close() })
	return reply
}

func TestEveryRouteIsGuarded(t *testing.T) {
	p, other := serve(t, scene.Scene{}), serve(t, scene.Scene{})
	port := p.address().Port()
	cookie := p.do(p.request("GET", "/", "")).Cookies()[0]
	if !cookie.HttpOnly || cookie.SameSite != http.SameSiteStrictMode {
		t.Errorf("the cookie is open to scripts or to other sites: %v", cookie)
	}

	type change func(*http.Request)
	query := func(text string) change { return func(r *http.Request) { r.URL.RawQuery = text } }
	host := func(name string) change { return func(r *http.Request) { r.Host = name } }
	header := func(name, value string) change { return func(r *http.Request) { r.Header.Set(name, value) } }
	noToken, withCookie := query(""), header("Cookie", cookie.Name+"="+cookie.Value)

	admitted := map[string][]change{
		"the token":        {},
		"the cookie":       {noToken, withCookie},
		"its own page":     {noToken, withCookie, header("Origin", "http://127.0.0.1:"+port), header("Sec-Fetch-Site", "same-origin")},
		"localhost":        {host("localhost:" + port)},
		"a link, in whole": {header("Sec-Fetch-Site", "cross-site")},
	}
	refused := map[string][]change{
		"no token":                      {noToken},
		"an empty token":                {query("token=")},
		"a shortened token":             {query("token=" + cookie.Value[:25])},
		"another Terrarium's token":     {query(other.address().RawQuery)},
		"a wrong cookie":                {noToken, header("Cookie", cookie.Name+"=guess")},
		"a foreign Host":                {host("other.example:" + port)},
		"a Host that begins alike":      {host("127.0.0.1.other.example:" + port)},
		"another port as Host":          {host(other.address().Host)},
		"a cookie and a foreign Host":   {noToken, withCookie, host("other.example:" + port)},
		"a foreign Origin":              {header("Origin", "http://other.example")},
		"a null Origin":                 {header("Origin", "null")},
		"a cookie and another's Origin": {noToken, withCookie, header("Origin", "http://"+other.address().Host)},
		"a cookie sent by another page": {noToken, withCookie, header("Sec-Fetch-Site", "same-site")},
	}

	for _, route := range p.server.Routes() {
		method, pattern, _ := strings.Cut(route, " ")
		path := strings.NewReplacer("{$}", "", "{file...}", "main.js", "{name}", "send").Replace(pattern)
		try := func(changes []change) *http.Response {
			request := p.request(method, path, `[{"kind": "stop"}]`)
			for _, apply := range changes {
				apply(request)
			}
			return p.do(request)
		}
		for with, changes := range refused {
			if reply := try(changes); reply.StatusCode != http.StatusForbidden || len(reply.Cookies()) > 0 {
				t.Errorf("%s with %s: %s, cookies %v", route, with, reply.Status, reply.Cookies())
			}
		}
		if len(p.events) > 0 {
			t.Errorf("%s: a refused event reached the world", route)
		}
		for with, changes := range admitted {
			reply := try(changes)
			if reply.StatusCode/100 != 2 {
				t.Fatalf("%s with %s: %s", route, with, reply.Status)
			}
			if policy := reply.Header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'none'") {
				t.Errorf("%s has the policy %q", route, policy)
			}
			if method == "POST" {
				p.expect(scene.Event{Kind: scene.Stop})
			}
		}
	}
}

func TestTwoTerrariumsShareABrowser(t *testing.T) {
	jar, _ := cookiejar.New(nil)
	browser := http.Client{Jar: jar}
	first, second := serve(t, scene.Scene{}).address(), serve(t, scene.Scene{}).address()
	for _, address := range []string{first.String(), second.String(), "http://" + first.Host, "http://" + second.Host} {
		reply, err := browser.Get(address)
		if err != nil {
			t.Fatal(err)
		}
		reply.Body.Close()
		if reply.StatusCode != http.StatusOK {
			t.Errorf("%s: %s", address, reply.Status)
		}
	}
}

func TestOnlyThePageIsServed(t *testing.T) {
	p := serve(t, scene.Scene{})
	for _, path := range []string{"/page/../server.go", "/page/..%2fserver.go", "/page/board", "/package.json"} {
		if reply := p.do(p.request("GET", path, "")); reply.StatusCode != http.StatusNotFound {
			t.Errorf("%s: %s", path, reply.Status)
		}
	}
}

func TestBadEventsAreRefusedWhole(t *testing.T) {
	p := serve(t, scene.Scene{})
	for body, want := range map[string]int{
		``:                                      http.StatusBadRequest,
		`{"kind": "stop"}`:                      http.StatusBadRequest,
		`[{"kind": "stop"}, {"kind": "dance"}]`: http.StatusBadRequest,
		`[{"kind": "click"}]`:                   http.StatusBadRequest,
		`[{"kind": "key"}]`:                     http.StatusBadRequest,
		`[{"kind": "seek", "step": 1e99}]`:      http.StatusBadRequest,
		`[` + strings.Repeat(`{"kind": "stop"},`, 64) + `{"kind": "stop"}]`: http.StatusBadRequest,
		`[{"kind": "lua", "text": "` + strings.Repeat("x", 256<<10) + `"}]`: http.StatusRequestEntityTooLarge,
	} {
		if reply := p.do(p.request("POST", "/events", body)); reply.StatusCode != want {
			t.Errorf("%.50s: %s, want %d", body, reply.Status, want)
		}
	}
	long := strings.Repeat("x", 255<<10)
	p.do(p.request("POST", "/events", `[{"kind": "lua", "text": "`+long+`"}, {"kind": "seek", "step": 3}]`))
	p.expect(scene.Event{Kind: scene.Lua, Text: long}, scene.Event{Kind: scene.Seek, Step: 3})
}
