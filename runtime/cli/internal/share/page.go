package share

import (
	"cmp"
	"crypto/sha256"
	"encoding/ascii85"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html"
	"path"
	"strings"

	"terrarium/internal/lazy"
)

var (
	styleLink  = lazy.Regexp(`\s*<link rel="stylesheet" href="/page/([^"]+)">`)
	mainScript = lazy.Regexp(`\s*<script type="module" src="/page/main.js"></script>`)
	relative   = lazy.Regexp(`\b(from|import) "(\.\.?/[^"]+)"`)
)

// policy lets the page run its own code and reach nothing, whatever host serves it.
const policy = "default-src 'none'; script-src %s %s data: 'wasm-unsafe-eval'; worker-src blob:; style-src %s; img-src data: blob:; " +
	"base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"

// assemble folds the view's files into its index.html. Users' text goes only into the title and
// into JSON, whose encoder escapes every < and &.
func assemble(view map[string]string, title string, carried contents, engine []byte) ([]byte, error) {
	icon := dataAddress("image/svg+xml", view["icon.svg"])
	for name, text := range view {
		view[name] = strings.ReplaceAll(text, "/page/icon.svg", icon)
	}
	data, badData := json.Marshal(carried)
	imports, badImports := json.Marshal(map[string]any{"imports": modules(view)})
	if err := cmp.Or(badData, badImports); err != nil {
		return nil, err
	}
	index, style := view["index.html"], ""
	for _, link := range styleLink().FindAllStringSubmatch(index, -1) {
		style += view[link[1]]
	}
	style += view["shared/parts.css"]
	const start = `import "page/main.js";`
	return []byte(strings.NewReplacer(
		"<title>Terrarium</title>", fmt.Sprintf("<meta http-equiv=\"Content-Security-Policy\" content=\"%s\">\n<title>%s</title>\n<style>%s</style>",
			fmt.Sprintf(policy, allowing(string(imports)), allowing(start), allowing(style)), html.EscapeString(title), style),
		"</body>", view["shared/parts.html"]+
			script(`type="application/json" id="shared-contents"`, string(data))+
			script(`type="application/octet-stream" id="shared-engine"`, base85(engine))+
			script(`type="importmap"`, string(imports))+script(`type="module"`, start)+"</body>",
	).Replace(mainScript().ReplaceAllString(styleLink().ReplaceAllString(index, ""), ""))), nil
}

// base85 is smaller than base64 by half a mebibyte here. A "v" stands for "<", which could end the element.
func base85(data []byte) string {
	text := make([]byte, ascii85.MaxEncodedLen(len(data)))
	return strings.ReplaceAll(string(text[:ascii85.Encode(text, data)]), "<", "v")
}

func script(attributes, text string) string {
	return "<script " + attributes + ">" + text + "</script>\n"
}

// modules makes an import map of the view's scripts. A module at a data: address has no folder, so
// its imports are given their whole names. The map also swaps the server's connection for the worker's.
func modules(view map[string]string) map[string]string {
	addresses := map[string]string{}
	for name, source := range view {
		if path.Ext(name) != ".js" || name == "connection.js" || path.Dir(name) == "shared/worker" {
			continue
		}
		source = relative().ReplaceAllStringFunc(source, func(statement string) string {
			parts := relative().FindStringSubmatch(statement)
			return fmt.Sprintf("%s %q", parts[1], path.Join("page", path.Dir(name), parts[2]))
		})
		addresses["page/"+name] = dataAddress("text/javascript;charset=utf-8", source+"//# sourceURL=page/"+name)
	}
	addresses["page/connection.js"] = addresses["page/shared/connection.js"]
	delete(addresses, "page/shared/connection.js")
	return addresses
}

func dataAddress(kind, text string) string {
	return "data:" + kind + ";base64," + base64.StdEncoding.EncodeToString([]byte(text))
}

// allowing names an inline script or style in a policy. A browser reads CRLF as LF before it compares.
func allowing(text string) string {
	sum := sha256.Sum256([]byte(strings.ReplaceAll(text, "\r\n", "\n")))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
