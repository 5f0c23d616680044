package prompt

import (
	"maps"

	"terrarium/runtime/internal/scripts/editor"
	"terrarium/runtime/internal/view/request"
)

// requests is what the page may ask.
func (f *frontEnd) requests() request.Table {
	table := editor.Requests(editor.Config{Dir: f.config.ScriptsDir, Engine: f.config.Engine, MakeFolder: f.makeFolder})
	table["charts"] = request.To(f.session.ChartFile)
	if f.config.Requests != nil {
		maps.Copy(table, f.config.Requests(f.session))
	}
	return table
}

func (f *frontEnd) makeFolder() (string, error) {
	dir, err := f.config.MakeFolder()
	if err != nil {
		return "", err
	}
	go f.session.Follow(dir) // a running script must not hold up the save
	return dir, nil
}
