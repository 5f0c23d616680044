package terminal_test

import (
	"testing"

	"terrarium/internal/harness"
)

const greeting = `io.write("Name? ") print("Hello " .. io.read() .. "!")`

func TestAScriptAsksUnderRun(t *testing.T) {
	desk := harness.NewDesk(t)
	desk.Write("main.lua", greeting+"\n"+greeting)
	terminal := desk.Terminal("run", "main.lua")
	terminal.Await("Name?")
	terminal.Type("A\r")
	terminal.Await("Hello A!\nName?")
	terminal.Type("\x03")
	terminal.Await("main.lua:2: stopped")
	if status := terminal.Wait(); status == 0 {
		t.Error("Ctrl-C at a question ended the script as if it had finished")
	}
}

func TestAScriptAsksAtThePrompt(t *testing.T) {
	desk := harness.NewDesk(t)
	desk.Write("main.lua", `print("Ready") `+greeting)
	terminal := desk.Terminal()
	terminal.Await(">")
	terminal.Type(":load main.lua\r")
	terminal.Await("Ready\nName?")
	terminal.Type("Ada")
	terminal.Await("Name? Ada")
	terminal.Type("\t") // completion must not wait for the busy session
	terminal.Type("\r")
	terminal.Await("Hello Ada")
	terminal.AwaitMatch(`(?m)^> *$`)
	terminal.Type("io.write('Again' .. '? ') io.read()\r")
	terminal.Await("Again?")
	terminal.Type("\x03")
	terminal.Await("stopped")
	terminal.Type("6 * 7\r")
	terminal.Await("42")
}
