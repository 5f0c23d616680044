package live

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
)

const (
	restoreAction = "restore"
	dismissAction = "dismiss"
)

// shelf is the worlds that :restore can bring back.
type shelf struct {
	dropped []droppedWorld // the next to come back is last
	unsaved unsavedFolder
	// offer is the views' alert about the last of them; it has no text when there is none.
	offer scene.Alert
	// offerEnds is set for an offer that matters only until the world leaves offerStep.
	offerEnds bool
	offerStep int
	// leftLastTime is the file that an earlier run left unsaved, until it has been offered.
	leftLastTime string
}

// droppedWorld is a world that another has taken the place of.
type droppedWorld struct {
	origin string
	handwork
	// text builds it again. If it is "", the handwork's file does.
	text string
	// value is the world itself, and putBack returns the globals that went with it. Only the world
	// that was dropped last has these, so that dropped worlds do not fill the memory.
	value   lua.LValue
	putBack func()
}

// openShelf finds the worlds that earlier runs left unsaved.
func (s *Session) openShelf() {
	s.unsaved = unsavedFolderOf(s.config.Home, s.config.ScriptsDir)
	for _, file := range s.unsaved.list() {
		s.dropped = append(s.dropped, droppedWorld{handwork: handwork{changed: true, file: file}})
	}
	if s.unsaved.hasNews() {
		s.leftLastTime = s.dropped[len(s.dropped)-1].file
		s.offerBack("Last time you left a world unsaved.", "Restore", true)
	}
}

// OfferUnsaved tells the prompt of a world that an earlier run left unsaved, if there is one.
func (s *Session) OfferUnsaved() {
	s.do(func() {
		if s.leftLastTime != "" {
			s.config.Output.Say(scene.Line{Tone: scene.Notice, Text: s.offer.Text + " Type  :restore  to have it back."})
			s.markOffered()
		}
	})
}

func (s *Session) markOffered() {
	if s.leftLastTime != "" {
		s.unsaved.markOffered(s.leftLastTime)
		s.leftLastTime = ""
	}
}

func (s *Session) offerBack(text, button string, lasts bool) {
	s.offerEnds, s.offerStep = !lasts, s.stepNow()
	s.offer = scene.Alert{Line: scene.Line{Tone: scene.Notice, Text: text}, Actions: []scene.Action{
		{ID: restoreAction, Label: button, Key: "u"}, {ID: dismissAction, Label: "Close"},
	}}
}

// dropping is a world that is about to be replaced.
type dropping struct {
	droppedWorld
	step    int
	failure error // why it has no text
}

// beforeDrop takes down the current world while the code that it knows is still loaded.
func (s *Session) beforeDrop() (d dropping) {
	savable, ok := s.player.Subject.(Savable)
	if d.step = s.stepNow(); !ok || !s.handwork.changed && d.step == 0 {
		return dropping{}
	}
	s.shelveCopyOfOtherStep()
	source, err := savable.Source()
	d.origin, d.handwork, d.failure = s.origin, s.handwork, err
	if err == nil {
		d.text, d.value = source.asChunk(), s.player.Subject.Value()
	}
	return d
}

// shelve keeps a world that has been replaced, and says so. doing is the subject of that sentence.
func (s *Session) shelve(d dropping, doing string, aloud bool) {
	if d.text == "" && !d.changed {
		return
	}
	what := "a run of " + words.Count(d.step, "step")
	if d.changed {
		what = "a world with " + d.handwork.String()
	}
	if d.failure != nil {
		if aloud {
			s.say(scene.Line{Tone: scene.Warning, Text: fmt.Sprintf("%s dropped %s. It cannot be brought back, because %s.", doing, what, d.failure)})
		}
		return
	}
	s.push(d.droppedWorld, false)
	s.offerBack(doing+" dropped "+what+".", "Undo", d.changed)
	if d.changed && aloud {
		s.config.Output.Say(scene.Line{Tone: scene.Notice, Text: s.offer.Text + " Type  :restore  to have it back."})
	}
}

// shelveRun is shelve for a world that has been put back to its own start. It still holds what was
// done by hand before its first step.
func (s *Session) shelveRun(d dropping) {
	d.value, d.file = nil, ""
	d.changed = d.changed && d.handwork.step > s.stepNow()
	d.placed = 0
	s.handwork.step = s.stepNow()
	if d.step > s.stepNow() || d.changed {
		s.shelve(d, "Reset", true)
	}
}

// push shelves a world as the next to come back, or as the last. A run that nobody changed by hand
// can be had again from its scenario, so only one such is kept.
func (s *Session) push(d droppedWorld, comesLast bool) {
	if d.changed {
		var err error
		if d.file, err = s.unsaved.keep(d.text, d.file); err == nil && d.file != "" {
			d.text = ""
		}
	}
	s.dropped = slices.DeleteFunc(s.dropped, func(old droppedWorld) bool { return !old.changed })
	s.dropped = s.dropped[max(0, len(s.dropped)-mostUnsaved+1):]
	for i := range s.dropped {
		s.dropped[i].value, s.dropped[i].putBack = nil, nil
	}
	if comesLast {
		s.dropped = slices.Insert(s.dropped, 0, d)
	} else {
		s.dropped = append(s.dropped, d)
	}
}

// keepReplaced shelves the earlier file that a :save replaces.
func (s *Session) keepReplaced(name, scenario string) error {
	// Defining the scenario again would hide the new one, so the copy only runs its function.
	_, body, _ := strings.Cut(scenario, "\n")
	text := "local world\nlocal function scenario(_, build) world = build() end\n" + body + "return world\n"
	file, err := s.unsaved.keep(text, "")
	if err == nil {
		s.unsaved.markOffered(file)
		s.offer = scene.Alert{}
		s.dropped = append(s.dropped, droppedWorld{origin: name, handwork: handwork{changed: true, file: file}, text: text})
	}
	return err
}

// restore brings back the world that was dropped last. The one that it replaces goes to the far end
// of the shelf, so that doing it again goes through them all.
func (s *Session) restore() bool {
	if len(s.dropped) == 0 {
		return s.report(errors.New("no world has been dropped. To rewind steps, use :back"))
	}
	s.leaveGame()
	s.markOffered()
	s.offer = scene.Alert{}
	d := s.dropped[len(s.dropped)-1]
	s.dropped = s.dropped[:len(s.dropped)-1]
	present, chance := s.beforeDrop(), *s.scripts.Random()
	if present.changed && present.failure != nil {
		s.dropped = append(s.dropped, d)
		return s.report(fmt.Errorf("that would drop a world with %v, and %w. To drop it anyway, :load another first", present.handwork, present.failure))
	}
	var lacks WorldSource
	if d.value == nil && !s.run(func(L *lua.LState) (err error) { lacks, err = s.rebuild(L, &d); return err }) {
		*s.scripts.Random() = chance
		s.dropped = slices.Insert(s.dropped, 0, d)
		s.notify("That world is still kept. Put right what it needs, and :restore comes round to it again.")
		return false
	}
	if d.putBack != nil {
		d.putBack()
	}
	if present.text != "" {
		s.push(present.droppedWorld, true)
	}
	s.take(s.builder().adopt(d.value, filepath.Base(cmp.Or(d.origin, worldVariable))), d.origin)
	s.handwork = d.handwork
	s.handwork.step = s.stepNow()
	news := "The world is back."
	if len(s.dropped) > 0 {
		news += fmt.Sprintf(" :restore again goes through %s.", words.Count(len(s.dropped), "other"))
		s.offerBack("The world is back.", "An earlier one", false)
	}
	s.config.Output.Say(scene.Line{Tone: scene.Notice, Text: news})
	s.sayLeftOut(lacks)
	return true
}

// rebuild gives a dropped world its value from its text, and returns what that text lacks.
func (s *Session) rebuild(L *lua.LState, d *droppedWorld) (lacks WorldSource, err error) {
	text := d.text
	if text == "" {
		if text, err = readUnsaved(d.file); err != nil {
			return lacks, err
		}
	}
	name := cmp.Or(d.file, "the dropped world")
	chunk, err := s.scripts.Compile(diagnose.Source{Name: name, Text: text})
	if err != nil {
		return lacks, err
	}
	value := call(L, chunk)
	if s.builder().adopt(value, "") == nil {
		return lacks, fmt.Errorf("%s is damaged: it makes no world", name)
	}
	for line := range strings.Lines(text) {
		if part, ok := strings.CutPrefix(line, leftOutMark); ok {
			lacks.LeftOut = append(lacks.LeftOut, strings.TrimSpace(part))
		}
	}
	d.value = value
	return lacks, nil
}
