package sprite

import (
	"encoding/json"
	"image/color"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestEveryPromisedLookExists(t *testing.T) {
	promised := strings.Fields(`actor bug flower rock critter crab chameleon frog ant fox rabbit grass star ball square arrow
		wall floor door door_open door_locked key exit lamp lamp_off coin heart potion sword hero monster ghost bat slime water`)
	for _, look := range promised {
		if !slices.Contains(Names(), look) {
			t.Errorf("no sprite for %q", look)
		}
	}
}

func TestJSONIsWhatThePageExpects(t *testing.T) {
	var sprites map[string]struct {
		Turns  bool
		Layers []struct {
			Path        string
			Base        []int
			Tint, Alpha float64
		}
	}
	if err := json.Unmarshal(JSON(), &sprites); err != nil {
		t.Fatal(err)
	}
	if !sprites["bug"].Turns || sprites["rock"].Turns {
		t.Error("a bug turns and a rock does not")
	}
	pathData := regexp.MustCompile(`^M[MLC0-9. -]+$`)
	for _, look := range Names() {
		tinted := false
		for _, layer := range sprites[look].Layers {
			tinted = tinted || layer.Tint > 0
			if !pathData.MatchString(layer.Path) || len(layer.Base) != 3 || layer.Alpha <= 0 {
				t.Fatalf("%s has the layer %+v", look, layer)
			}
			if brightest := 255*layer.Tint + float64(slices.Max(layer.Base)); brightest > 255 {
				t.Errorf("on a white %s a channel reaches %v", look, brightest)
			}
		}
		if !tinted {
			t.Errorf("%s ignores its colour", look)
		}
	}
}

func TestPaintScalesTheTintAndAddsItsBase(t *testing.T) {
	got := Paint{Tint: 0.5, Base: [3]uint8{10, 20, 30}}.With(color.RGBA{200, 100, 0, 255})
	if want := (color.RGBA{110, 70, 30, 255}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestPaths(t *testing.T) {
	for want, path := range map[string]Path{
		"M0 0L10 0L10 10L0 0":            ParsePath("M 0 0 L 10,0 10 10 Z"),
		"M1 2C3 4 5 6 7 8M9 9L8 8":       ParsePath("M 1 2 C 3 4 5 6 7 8 M 9 9 8 8"),
		"M50 0L20 50L50 90L80 50L50 0":   symmetric("M 50 0 L 20 50 50 90"),
		"M100 50L50 50":                  ParsePath("M 50 0 L 50 50").Turned(90),
		"M10 20L40 20L40 60L10 60L10 20": Box(10, 20, 30, 40, 0),
	} {
		if got := path.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
