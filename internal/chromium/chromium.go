// Package chromium lets tests use the browser view in a real Chromium, and the main ones in
// Firefox too. A test is skipped where there is none: it looks in TERRARIUM_CHROMIUM, and then on PATH.
package chromium

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"terrarium/internal/harness"
)

var printedAddress = regexp.MustCompile(`http://127\.0\.0\.1:\d+/\?token=[\w-]+`)

func find(t testing.TB) string {
	t.Helper()
	if path := os.Getenv("TERRARIUM_CHROMIUM"); path != "" {
		return path
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome", "chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Skip("no Chromium: put one on PATH, or name it in TERRARIUM_CHROMIUM")
	return ""
}

// Start runs Terrarium on the desk, and opens the address that it prints. args include --web.
func Start(t testing.TB, desk *harness.Desk, args ...string) *Page {
	t.Helper()
	find(t)
	return start(t, desk, Open, args)
}

// Starter is Start, or the same for another browser.
type Starter func(t testing.TB, desk *harness.Desk, args ...string) *Page

// InEachBrowser runs a test in Chromium and in Firefox.
func InEachBrowser(t *testing.T, test func(*testing.T, Starter)) {
	t.Run("chromium", func(t *testing.T) { test(t, Start) })
	t.Run("firefox", func(t *testing.T) { test(t, StartFirefox) })
}

func start(t testing.TB, desk *harness.Desk, open func(testing.TB, string) *Page, args []string) *Page {
	t.Helper()
	command := desk.Command(args...)
	input, err := command.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	errs, err := command.StderrPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { command.Wait() }) // the desk kills it when the test ends

	var said strings.Builder
	for lines := bufio.NewScanner(errs); lines.Scan(); {
		if address := printedAddress.FindString(lines.Text()); address != "" {
			go io.Copy(io.Discard, errs)
			page := open(t, address)
			page.prompt, page.Terrarium = input, command
			return page
		}
		fmt.Fprintln(&said, lines.Text())
	}
	t.Fatalf("Terrarium printed no address:\n%s", &said)
	return nil
}

// Open shows an address in a browser of its own, and waits until the page is live. An exception in
// the page, or a breach of its content security policy, fails the test.
func Open(t testing.TB, address string) *Page {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(find(t)),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		// Chromium will not start its sandbox as root.
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.StartTimeout(harness.Patience),
	)
	allocator, closeBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	tab, closeTab := chromedp.NewContext(allocator)

	messages := chromedp.Console(tab)
	listened := make(chan struct{})
	go func() {
		defer close(listened)
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.IsException() || message.Source == "security" {
				t.Errorf("in the page: %s (%s:%d)", message.Text, message.URL, message.Line+1)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		closeBrowser()
		<-listened
	})

	page := &Page{t: t, tab: tab, downloads: t.TempDir()}
	page.Resize(1280, 800)
	page.allowDownloads()
	return page.Visit(t, address)
}

// Visit loads an address in the same tab, for a test or subtest that would rather not start a browser.
func (p *Page) Visit(t testing.TB, address string) *Page {
	t.Helper()
	page := &Page{Address: address, t: t, Terrarium: p.Terrarium, tab: p.tab, firefox: p.firefox, prompt: p.prompt, downloads: p.downloads}
	if p.firefox != "" {
		page.webDriver("url", object{"url": address}, nil)
	} else {
		page.Do(chromedp.Navigate(address))
	}
	page.WaitText("#connection", "Live")
	page.Settle()
	return page
}
