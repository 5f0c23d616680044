package download

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"terrarium/internal/lazy"
)

var (
	scriptEnding = lazy.Regexp(`(?i)(\.lua)+(\.txt)*$`)
	copyEnding   = lazy.Regexp(`(?:-\d{1,3}| ?\(\d{1,4}\))$`)
	separators   = strings.NewReplacer("_", "", "-", "", " ", "")

	classDefinition = lazy.Regexp(`:\s*extend\s*\(?\s*["'](\w+)["']`)
	otherDefinition = lazy.Regexp(`\b(?:strategy|generator|rule)\s*\(\s*["']([^"'\n]+)["']`)
	globalFunction  = lazy.Regexp(`(?m)^function\s+(\w+)\s*\(`)
	requirement     = lazy.Regexp(`\brequire\s*[(,]?\s*["']([\w./ -]+)["']`)
)

// isScript takes in .txt, since some schools' systems accept nothing else.
func isScript(name string) bool { return extension(name) == ".lua" || extension(name) == ".txt" }

func isDocument(name string) bool {
	return slices.Contains([]string{".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf", ".wps"}, extension(name))
}

// isTextEntry recognises what Canvas and Moodle make of text typed into their own box.
func isTextEntry(name string) bool { return name == "text.html" || name == "onlinetext.html" }

func stem(name string) string {
	name = strings.ToLower(path.Base(name))
	return strings.TrimSuffix(scriptEnding().ReplaceAllString(name, ""), ".txt")
}

// sameScript reports whether a file is the wanted one, as renamed by a student, Notepad, Canvas or
// a browser: BoxBug.lua, box_bug.lua.txt, box_bug-2.lua and "box_bug (1).lua" are all box_bug.lua.
func sameScript(file, wanted string) bool {
	want := separators.Replace(stem(wanted))
	return isScript(file) &&
		(separators.Replace(stem(file)) == want || separators.Replace(copyEnding().ReplaceAllString(stem(file), "")) == want)
}

// wantedAs returns the file to hand in that a file stands for, or "".
func wantedAs(file string, starter map[string]string) string {
	found := ""
	for wanted := range starter {
		if stem(file) == stem(wanted) && isScript(file) {
			return wanted
		}
		if sameScript(file, wanted) && wanted > found {
			found = wanted
		}
	}
	return found
}

func captured(pattern *regexp.Regexp, text string) []string {
	const most = 100
	var names []string
	for _, m := range pattern.FindAllStringSubmatch(text, most) {
		names = append(names, m[1])
	}
	return names
}

func definedClasses(text string) []string { return captured(classDefinition(), text) }

func definedNames(text string) []string {
	return slices.Concat(definedClasses(text), captured(otherDefinition(), text), captured(globalFunction(), text))
}

func requiredFiles(text string) []string {
	var files []string
	for _, module := range captured(requirement(), text) {
		if file := strings.ReplaceAll(module, ".", "/") + ".lua"; fs.ValidPath(file) {
			files = append(files, file)
		}
	}
	return files
}

func mentions(text, name string) bool {
	return strings.Contains(text, name) && regexp.MustCompile(`\b`+name+`\b`).MatchString(text)
}
