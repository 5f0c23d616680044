//go:build !js

package web

import (
	"cmp"
	"embed"
	"io/fs"
	"net/http"
	"path"

	"terrarium/runtime/internal/view/sprite"
)

//go:embed page
var page embed.FS

// Page returns the page's files.
func Page() fs.FS {
	files, _ := fs.Sub(page, "page") // only an invalid path fails
	return files
}

// contentTypes replaces package mime, which on Windows believes a registry that may call scripts
// plain text.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

func servePage(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(r.PathValue("file"), "index.html")
	content, err := page.ReadFile("page/" + name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
	w.Write(content)
}

func serveSprites(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	w.Write(sprite.JSON())
}
