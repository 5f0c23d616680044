package chromium

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"terrarium/internal/harness"
)

type object = map[string]any

var driverAddress = regexp.MustCompile(`Listening on (127\.0\.0\.1:\d+)`)

// StartFirefox is Start for Firefox. The test is skipped unless geckodriver and Firefox are on PATH.
func StartFirefox(t testing.TB, desk *harness.Desk, args ...string) *Page {
	t.Helper()
	findFirefox(t)
	return start(t, desk, OpenFirefox, args)
}

// OpenFirefox is Open for Firefox.
func OpenFirefox(t testing.TB, address string) *Page {
	t.Helper()
	driver, firefox := findFirefox(t)
	return openFirefox(t, driver, firefox).Visit(t, address)
}

func findFirefox(t testing.TB) (driver, firefox string) {
	t.Helper()
	driver, _ = exec.LookPath("geckodriver")
	extended, _ := exec.LookPath("firefox-esr")
	usual, _ := exec.LookPath("firefox")
	if driver == "" || extended+usual == "" {
		t.Skip("no Firefox: put geckodriver, and firefox-esr or firefox, on PATH")
	}
	return driver, cmp.Or(extended, usual)
}

func openFirefox(t testing.TB, driver, firefox string) *Page {
	t.Helper()
	command := exec.Command(driver, "--port", "0", "--websocket-port", "0", "--binary", firefox)
	command.Env = append(os.Environ(), "HOME="+t.TempDir())
	said, err := command.StdoutPipe()
	if err = cmp.Or(err, command.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		command.Process.Kill()
		command.Wait()
	})
	firstLine, _ := bufio.NewReader(said).ReadString('\n')
	listening := driverAddress.FindStringSubmatch(firstLine)
	if listening == nil {
		t.Fatalf("geckodriver says %q", firstLine)
	}
	go io.Copy(io.Discard, said)

	page := &Page{t: t, firefox: "http://" + listening[1], downloads: t.TempDir()}
	// Every name resolves to this machine, so that Firefox's own services reach nothing outside it.
	options := object{"args": []string{"-headless"}, "prefs": object{
		"network.dns.forceResolve": "127.0.0.1", "network.proxy.type": 0,
		"browser.download.folderList": 2, "browser.download.dir": page.downloads, "browser.download.alwaysOpenPanel": false,
	}}
	var session struct{ SessionID string }
	page.webDriver("session", object{"capabilities": object{"alwaysMatch": object{"moz:firefoxOptions": options}}}, &session)
	page.firefox += "/session/" + session.SessionID
	t.Cleanup(func() { page.request(http.MethodDelete, page.firefox, nil, nil) })
	page.Resize(1280, 800)
	return page
}

// webDriver sends a command of the W3C's WebDriver protocol. One without parameters is a GET.
func (p *Page) webDriver(command string, parameters object, result any) {
	p.t.Helper()
	if parameters == nil {
		p.request(http.MethodGet, p.firefox+"/"+command, nil, result)
		return
	}
	body, _ := json.Marshal(parameters) // plain data cannot fail
	p.request(http.MethodPost, p.firefox+"/"+command, body, result)
}

func (p *Page) request(method, address string, body []byte, result any) {
	p.t.Helper()
	request, err := http.NewRequest(method, address, bytes.NewReader(body))
	if err != nil {
		p.t.Fatal(err)
	}
	reply, err := (&http.Client{Timeout: harness.Patience}).Do(request)
	if err != nil {
		p.t.Fatal(err)
	}
	defer reply.Body.Close()
	answer, err := io.ReadAll(reply.Body)
	if err = cmp.Or(err, json.Unmarshal(answer, &struct{ Value any }{result})); err != nil || reply.StatusCode != http.StatusOK {
		p.t.Fatalf("Firefox answers %s with %s (%v)", body, answer, err)
	}
}

func (p *Page) firefoxMouse(x, y float64, presses ...string) {
	p.t.Helper()
	steps := []object{{"type": "pointerMove", "x": int(x), "y": int(y)}}
	for _, press := range presses {
		steps = append(steps, object{"type": press, "button": 0})
	}
	p.webDriver("actions", object{"actions": []object{{"type": "pointer", "id": "mouse", "actions": steps}}}, nil)
}

// WebDriver names keys by characters of a private range.
var (
	firefoxKeyNames = map[string]string{
		"\n": "\ue006", "\t": "\ue004", kb.Backspace: "\ue003", kb.Escape: "\ue00c", kb.End: "\ue010",
		kb.ArrowLeft: "\ue012", kb.ArrowUp: "\ue013", kb.ArrowRight: "\ue014", kb.ArrowDown: "\ue015",
	}
	firefoxModifiers = map[chromedp.Modifier]string{chromedp.ModifierShift: "\ue008", chromedp.ModifierCtrl: "\ue009", chromedp.ModifierAlt: "\ue00a"}
)

func (p *Page) firefoxKeys(keys string, held []chromedp.Modifier) {
	p.t.Helper()
	var steps []object
	for _, modifier := range held {
		steps = append(steps, object{"type": "keyDown", "value": firefoxModifiers[modifier]})
	}
	for _, key := range keys {
		name := cmp.Or(firefoxKeyNames[string(key)], string(key))
		steps = append(steps, object{"type": "keyDown", "value": name}, object{"type": "keyUp", "value": name})
	}
	for _, modifier := range held {
		steps = append(steps, object{"type": "keyUp", "value": firefoxModifiers[modifier]})
	}
	p.webDriver("actions", object{"actions": []object{{"type": "key", "id": "keyboard", "actions": steps}}}, nil)
}
