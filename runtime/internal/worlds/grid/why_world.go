package grid

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/live/why"
	"terrarium/runtime/internal/words"
	"terrarium/stdlib/grid"
)

// explainWorld explains the world's own last act.
func (s *subject) explainWorld(L *lua.LState, q why.Question, world *grid.World) (*why.Answer, error) {
	if world != s.world {
		return nil, errors.New("that is not the present world, so its past is not kept. Try  :why world")
	}
	if next := s.nextTurn(); s.world.Interrupted() && next.actor < 0 {
		return s.record(L, q, next, nil)
	}
	if first, _ := s.history.Span(); s.world.Steps() == first {
		return nil, errors.New("the world has not acted in the steps that are remembered. Take a step, and ask again")
	}
	answer, err := s.record(L, q, turn{s.world.Steps() - 1, closing}, nil)
	answer = s.withKeys(L, q, s.world.Steps()-1, nil, answer)
	if errors.Is(err, errNoSuchAct) {
		answer, err = s.record(L, q, turn{s.world.Steps() - 1, opening}, nil)
	}
	if errors.Is(err, errNoSuchAct) {
		err = errors.New("this world has no act of its own; only one made with World:extend can. Say which actor, or which row and column, such as  :why 3 4")
	}
	return answer, err
}

// explainNumbers explains the act that last changed a cell in any layer. It returns nothing if none has.
func (s *subject) explainNumbers(L *lua.LState, q why.Question, at grid.Location) (*why.Answer, error) {
	was := numbersAt(s.world, at)
	last, found := s.search(L, func(t turn) bool {
		before := was
		was = numbersAt(s.world, at)
		return t != noTurn && !slices.Equal(before, was)
	})
	switch {
	case !found:
		return nil, nil
	case last.actor == afterStep:
		return nil, fmt.Errorf("no act gave %v its numbers: that was done by hand, or by Lua that ran between two steps", at)
	}
	return s.record(L, q, last, nil, fmt.Sprintf("This is the act that last changed a layer at %v.%s", at, s.numbersRemark(at)))
}

// numbersRemark is a sentence, after a space, on what a cell holds in the layers; "" if they are all 0.
func (s *subject) numbersRemark(at grid.Location) string {
	var held []string
	for _, number := range numbersAt(s.world, at) {
		held = append(held, words.Printable(number.layer)+" is "+cellText(number.value))
	}
	if len(held) == 0 {
		return ""
	}
	return " There " + strings.Join(held, ", and ") + "."
}

// unchangedRemark ends a sentence on a cell that nothing has touched.
func (s *subject) unchangedRemark() string {
	if len(bindings.Layers(s.world)) == 0 {
		return ""
	}
	return ", and no layer has changed there"
}
