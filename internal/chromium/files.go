package chromium

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"terrarium/internal/harness"
)

// FileAddress returns the file: address of an absolute path.
func FileAddress(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

func (p *Page) allowDownloads() {
	p.t.Helper()
	call(p, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: p.downloads})
}

// Downloaded waits for a download, takes it out of the browser's folder and returns its content.
func (p *Page) Downloaded(name string) []byte {
	p.t.Helper()
	path := filepath.Join(p.downloads, name)
	for deadline := time.Now().Add(harness.Patience / 2); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		// Firefox holds the name with an empty file until the download is whole.
		if content, _ := os.ReadFile(path); len(content) > 0 && os.Remove(path) == nil {
			return content
		}
	}
	others, _ := os.ReadDir(p.downloads)
	p.t.Fatalf("%s was not downloaded; there are %v. The page says:\n%s", name, others, p.Text("body"))
	return nil
}

// Upload chooses a file for a file input.
func (p *Page) Upload(selector, path string) {
	p.t.Helper()
	if p.firefox == "" {
		p.Do(chromedp.SetUploadFiles(selector, []string{path}))
		return
	}
	var reference map[string]string
	p.webDriver("element", object{"using": "css selector", "value": selector}, &reference)
	for _, id := range reference {
		p.webDriver("element/"+id+"/value", object{"text": path}, nil)
	}
}
