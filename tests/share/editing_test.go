package share_test

import (
	"encoding/json"
	"fmt"

	"github.com/chromedp/chromedp"

	"terrarium/internal/chromium"
)

func editorOf(file string) string { return fmt.Sprintf("textarea[aria-label$=%q]", file) }

// retype puts new text in the place of a file's, as pasting does.
func retype(page *chromium.Page, file, text string) {
	page.Click(editorOf(file))
	quoted, _ := json.Marshal(text)
	chromium.Eval[bool](page, fmt.Sprintf(`(document.activeElement.select(), document.execCommand("insertText", false, %s))`, quoted))
	page.WaitText("#editor-state", "Unsaved")
}

func save(page *chromium.Page, file, text string) {
	retype(page, file, text)
	page.Type("s", chromedp.ModifierCtrl)
	page.WaitText("#editor-state", "Saved")
}

const edited = `scenario("hello", function() print("edited " .. 6 * 7) return World() end)`

func edit(page *chromium.Page, file, text string) {
	chromium.Eval[string](page, fmt.Sprintf("location.hash = %q", "edit="+file))
	save(page, file, text)
}
