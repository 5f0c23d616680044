// Package usertest is the Lua face of a student's own tests.
package usertest

import "terrarium/bindings/internal/core"

// KindTest is a test in the scripts folder.
const KindTest core.Kind = "test"

// Modules lists the names of tests. The engine supplies expect's code, since it can show any value.
func Modules() []core.Module {
	return []core.Module{{Entries: []core.Entry{
		{Name: "test", Params: "name: string, body: function", Run: define,
			Doc: "Defines a test. In the scripts folder it waits for `terrarium test`, :test or a save, and then runs from a fresh start. " +
				"Anywhere else it runs at once. It fails if it meets an error.",
			Example: "test(\"a bug turns right\", function()\n  local bug = Bug()\n  bug:turn()\n  expect.equal(bug:direction(), 45)\nend)"},
		{Name: "expect", Type: "table", Doc: "Says what a test expects, and fails it if that is not so.", Example: "expect.equal(6 * 4, 24)"},
		{Name: "expect.equal", Params: "got: any, wanted: any, what?: string",
			Doc:     "Fails the test, showing both values, unless they are equal. Tables are equal if they hold equal things.",
			Example: `expect.equal({ 1 + 1, Location(0, 3) }, { 2, Location(0, 3) }, "the pair")`},
		{Name: "expect.that", Params: "condition: any, message?: string",
			Doc:     "Fails the test with the message if the condition is false or nil.",
			Example: `expect.that(Bug():is(Actor), "a Bug should be an Actor")`},
	}}}
}

func define(c core.Call) int {
	name, body := c.Text(c.Get(1), "the name"), c.Callback(c.Get(2), "the second argument")
	if c.Loading() {
		c.Define(KindTest, name, body)
	} else {
		c.Push(body)
		c.Call(0, 0)
	}
	return 0
}
