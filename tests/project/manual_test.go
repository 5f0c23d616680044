package project

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"terrarium/bindings"
	"terrarium/internal/harness"
)

// pages returns the text of the README and of each page of the manual, by path.
func pages(t *testing.T) map[string]string {
	paths, _ := filepath.Glob(filepath.Join(harness.Root(), "docs", "*.md"))
	texts := map[string]string{}
	for _, path := range append(paths, filepath.Join(harness.Root(), "README.md"), filepath.Join(harness.Root(), "CONTRIBUTING.md")) {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[path] = string(data)
	}
	return texts
}

var fenced = regexp.MustCompile("(?ms)^```([^\n]*)\n(.*?)^```$")

// The reference is one of the pages, so this runs the example of every name too.
func TestEveryLuaExampleRunsCleanly(t *testing.T) {
	for path, text := range pages(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			desk := harness.NewDesk(t)
			for _, block := range fenced.FindAllStringSubmatch(text, -1) {
				source := block[2]
				switch block[1] {
				case "lua":
				case "lua fragment":
					source = "assert(loadstring([======[\n" + source + "]======]))" // it must at least be Lua
				default:
					continue
				}
				if result := desk.Lua(source); result.Status != 0 || result.Err != "" {
					t.Errorf("%s\n%s", block[2], result.Err)
				}
			}
		})
	}
}

// anchors lists the names that GitHub gives to a page's headings.
func anchors(page string) (names []string) {
	dropped := regexp.MustCompile(`[^\pL\pN _-]`)
	for _, match := range regexp.MustCompile(`(?m)^#+ (.*)$`).FindAllStringSubmatch(fenced.ReplaceAllString(page, ""), -1) {
		names = append(names, strings.ReplaceAll(dropped.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return names
}

func TestLinksLeadSomewhere(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^)#:\s]*)(?:#([^)]*))?\)|src="([^"]+)"`)
	all := pages(t)
	for path, text := range all {
		for _, match := range link.FindAllStringSubmatch(fenced.ReplaceAllString(text, ""), -1) {
			target, heading := path, match[2]
			if file := match[1] + match[3]; file != "" {
				target = filepath.Join(filepath.Dir(path), file)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", filepath.Base(path), err)
			} else if heading != "" && !slices.Contains(anchors(all[target]), heading) {
				t.Errorf("%s: %s has no heading %s", filepath.Base(path), filepath.Base(target), heading)
			}
		}
	}
}

func TestTheReferenceIsUpToDate(t *testing.T) {
	if pages(t)[filepath.Join(harness.Root(), "docs", "reference.md")] != harness.NewDesk(t).Run("doc", "--markdown").OK() {
		t.Error("run: go run . doc --markdown > docs/reference.md")
	}
}

func TestEveryNameIsExplainedWithAnExample(t *testing.T) {
	explained := map[string]bool{}
	for _, entry := range slices.Concat(slices.Concat(bindings.Reference(), bindings.StandardReference())...) {
		explained[entry.Name] = entry.Doc != "" && entry.Example != ""
		if !explained[entry.Name] {
			t.Errorf("%s lacks its text or its example", entry.Name)
		}
	}
	names := strings.Fields(harness.NewDesk(t).Lua(`
		for name, value in pairs(_G) do
			print(name)
			for member in pairs(type(value) == "table" and value ~= _G and value ~= arg and value or {}) do
				print(name .. "." .. member)
			end
		end`).OK())
	for _, name := range names {
		if !explained[name] {
			t.Errorf("%s has no entry", name)
		}
	}
	if !slices.Contains(names, "string.rep") {
		t.Errorf("the names were not listed: %v", names)
	}
}

func TestBundledScriptsLoadInSilence(t *testing.T) {
	desk := harness.NewDesk(t)
	desk.Run("init").OK()
	if result := desk.Pipe(":list\n"); result.Err != "" || !strings.Contains(result.Out, "Jumper") {
		t.Errorf("%s\n%s", result.Out, result.Err)
	}
}
