package grid

import (
	"math/bits"

	lua "github.com/yuin/gopher-lua"

	"terrarium/stdlib/grid"
)

// actCost is the price in instructions of each built-in act.
var actCost = [...]int{grid.PlainActor: 2, grid.Rock: 1, grid.Flower: 1, grid.Bug: 25, grid.Critter: 60}

// methodNames is overridable the other way round, by the method's bit.
var methodNames = func() (names [16]string) {
	for name, method := range overridable {
		names[bits.TrailingZeros16(uint16(method))] = name
	}
	return names
}()

func methodName(method grid.Method) string { return methodNames[bits.TrailingZeros16(uint16(method))] }

// overrides lets the Go core call the methods that scripts have replaced.
type overrides struct{ call }

func rulesFor(c call) grid.Rules { return grid.Rules{Scripts: overrides{c}} }

// invoke calls a method through the actor's class, and leaves its results on the stack.
func (o overrides) invoke(actor *grid.Actor, method grid.Method, argument lua.LValue, results int) {
	self := objectOf(actor)
	o.Push(self.Methods.Get(methodName(method)))
	o.Push(self.self)
	arguments := 1
	if argument != nil {
		o.Push(argument)
		arguments++
	}
	o.Charge(10)
	o.Env.Host.Call(o.LState, self, arguments, results)
}

func (o overrides) ask(actor *grid.Actor, method grid.Method, argument lua.LValue) lua.LValue {
	o.invoke(actor, method, argument, 1)
	answer := o.Get(-1)
	o.Pop(1)
	return answer
}

// askList returns what an overridden method returned, and the call to read that with.
func (o overrides) askList(actor *grid.Actor, method grid.Method) (call, lua.LValue) {
	list := o.ask(actor, method, nil)
	reader := o.answer(actor, method)
	if list == lua.LNil {
		reader.Fail("it returned nothing for the %v. End it with  return  and a list, such as  return {}", actor)
	}
	return reader, list
}

// answer reports a wrong answer at the method that gave it, whose lines are no longer on the stack.
func (o overrides) answer(actor *grid.Actor, method grid.Method) call {
	name := actor.Class().Name + ":" + methodName(method)
	if written, ok := classOf(actor).members.RawGetString(methodName(method)).(*lua.LFunction); ok && !written.IsG {
		name += " (" + written.Proto.SourceName + ":" + integer(written.Proto.LineDefined).String() + ")"
	}
	return o.Env.NewCall(o.LState, name)
}

func (o overrides) Call(actor *grid.Actor, method grid.Method, argument any) {
	var value lua.LValue
	switch argument := argument.(type) {
	case int:
		value = integer(argument)
	case grid.Color:
		value = lua.LString(argument.String())
	case *grid.Location:
		value = optionalLocation(argument)
	case []*grid.Actor:
		value = actorList(o.call, argument)
	}
	o.invoke(actor, method, value, 0)
}

func (o overrides) CanMove(bug *grid.Actor) bool { return lua.LVAsBool(o.ask(bug, grid.CanMove, nil)) }

func (o overrides) GetActors(critter *grid.Actor) []*grid.Actor {
	reader, list := o.askList(critter, grid.GetActors)
	return readActors(reader, list, "the list that it returns")
}

func (o overrides) GetMoveLocations(critter *grid.Actor) []grid.Location {
	reader, list := o.askList(critter, grid.GetMoveLocations)
	return readLocations(reader, list, "the list that it returns")
}

func (o overrides) SelectMoveLocation(critter *grid.Actor, choices []grid.Location) *grid.Location {
	switch chosen := o.ask(critter, grid.SelectMoveLocation, locationList(o.call, choices)).(type) {
	case *lua.LNilType:
		return nil
	case location:
		return new(grid.Location(chosen))
	default:
		return new(readLocation(o.answer(critter, grid.SelectMoveLocation), chosen, "what it returns"))
	}
}

func (o overrides) Draw(world *grid.World) float64 {
	own := world.Script.(*worldObject).random
	if own == nil {
		return world.Random()
	}
	o.Push(own)
	o.LState.Call(0, 1)
	drawn, ok := o.Get(-1).(lua.LNumber)
	if !ok || !(drawn >= 0 && drawn < 1) {
		o.Wrong(o.Get(-1), "what the world's random function returns", "a number from 0 up to, but not including, 1")
	}
	o.Pop(1)
	return float64(drawn)
}

func (o overrides) FlowerClass() *grid.Class {
	return &state.Of(o.Env).classes.builtin[grid.Flower].core
}
