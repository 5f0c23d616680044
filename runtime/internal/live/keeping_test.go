package live_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/worlds/grid"
	"terrarium/stdlib/random"
)

// onlooker is a view that sees every scene, and a prompt that keeps what it is told.
type onlooker struct {
	*live.Session
	listener
	scene scene.Scene
	said  []string
}

func (o *onlooker) Say(line scene.Line)             { o.said = append(o.said, line.Text) }
func (o *onlooker) Diagnose(d *diagnose.Diagnostic) { o.said = append(o.said, d.Error()) }

func watch(t *testing.T, setup string) *onlooker {
	o := &onlooker{}
	o.Session = live.Start(live.Config{
		Engine: engine.Config{Scripts: fstest.MapFS{}}, Home: t.TempDir(), Interactive: true, Output: o, Worlds: []live.World{grid.World()},
		EachScene: func(s scene.Scene) { o.scene = s },
	})
	t.Cleanup(o.Close)
	o.Enter("world = World() " + setup)
	return o
}

// open selects a cell, and returns what sends one of its forms.
func (o *onlooker) open(t *testing.T, row, col int, label string) (send func(text string)) {
	o.Handle(scene.Event{Kind: scene.Select, Cell: &scene.Cell{Row: row, Col: col}})
	for _, action := range o.scene.Inspector.Actions {
		if action.Label == label {
			return func(text string) { o.Handle(scene.Event{Kind: scene.Do, ID: action.ID, Text: text}) }
		}
	}
	t.Fatalf("there is no %s in %+v", label, o.scene.Inspector)
	return nil
}

func (o *onlooker) expectLast(t *testing.T, want string) {
	t.Helper()
	if got := o.said[len(o.said)-1]; !strings.Contains(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAFormActsOnWhatItWasOpenedFor(t *testing.T) {
	o := watch(t, "bug, rock = world:add(Bug(), 5, 5), world:add(Rock(), 0, 0)")
	turn, place := o.open(t, 5, 5, "set_direction"), o.open(t, 4, 5, "Rock")
	o.open(t, 0, 0, "set_direction")
	o.Enter(":step")
	turn("90")
	o.Enter("bug:direction(), rock:direction()")
	o.expectLast(t, "90\t0")
	place("")
	o.expectLast(t, "taken by the Bug at (4, 5)")
	o.Enter("world:add(Rock(), bug:location())")
	turn("180")
	o.expectLast(t, "that actor has left the world")
}

func TestTheInspectorSaysWhenItsActorIsGone(t *testing.T) {
	o := watch(t, "world:add(Flower(), 4, 5) world:add(Bug(), 5, 5)")
	o.open(t, 4, 5, "act")
	o.Enter(":step")
	if shown := o.scene.Inspector; shown.Title != "The Flower is gone" || !strings.Contains(fmt.Sprint(shown.Fields), "Bug") || strings.Contains(fmt.Sprint(shown.Actions), "call:") {
		t.Errorf("the inspector shows %+v", shown)
	}
	o.Enter(":back")
	if title := o.scene.Inspector.Title; title != "Flower at (4, 5)" {
		t.Errorf("after :back the inspector shows %s", title)
	}
}

func TestARepeatedErrorIsShownOnce(t *testing.T) {
	o := watch(t, `Bad = Actor:extend("Bad") function Bad:act() error("oops") end world:add(Bad())`)
	for range 3 {
		o.Handle(scene.Event{Kind: scene.Do, ID: "step"})
	}
	frames, stop := o.Watch()
	defer stop()
	log := (<-frames).Log
	if len(log) != 1 || !strings.Contains(log[0].Text, "oops (3 times)") || log[0].Replaces != log[0].Number-1 || len(o.said) != 1 {
		t.Errorf("the log has %v, and the prompt %q", log, o.said)
	}
}

func TestASetUpComesBackAfterItHasBeenRunAndReset(t *testing.T) {
	o := watch(t, "")
	for _, entry := range []string{":load empty", "world:add(Flower(), 0, 0)", "world:add(Critter(), 0, 1)", ":step 5", ":reset", ":restore", ":restore", "world:steps(), #world:actors()"} {
		o.Enter(entry)
	}
	o.expectLast(t, "0\t2")
}

func TestNoWalkOfClicksLosesAnActorPlacedByHand(t *testing.T) {
	for seed := range uint64(5) {
		o, dice := watch(t, ""), random.New(seed)
		missing := map[string]bool{}
		for click := range 40 {
			if ids := []string{"step", "step", "back", "reset", "size", "restore"}; dice.Below(3) > 0 {
				o.Handle(scene.Event{Kind: scene.Do, ID: ids[dice.Below(len(ids))]})
				continue
			}
			color := fmt.Sprintf("#0000%02x", click+1)
			o.open(t, click/10, click%10, "Rock")(`"` + color + `"`)
			missing[color] = true
		}
		for range 80 {
			for _, piece := range o.scene.Board.Pieces {
				delete(missing, piece.Color)
			}
			o.Handle(scene.Event{Kind: scene.Do, ID: "restore"})
		}
		if len(missing) > 0 {
			t.Errorf("seed %d lost the rocks %v", seed, missing)
		}
	}
}
