package prompt

import (
	"os"
	"runtime"

	"github.com/pkg/browser"
)

// openBrowser shows an address on the user's desktop, if there is one. The address has been
// printed, so a failure needs no word.
func openBrowser(address string) {
	hasDesktop := os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != ""
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		hasDesktop = os.Getenv("SSH_CONNECTION") == ""
	}
	if hasDesktop {
		browser.Stdout, browser.Stderr = nil, nil // a browser's chatter would garble the prompt
		go browser.OpenURL(address)               // it may not return until the browser is closed
	}
}
