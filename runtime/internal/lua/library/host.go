package library

import (
	"io"
	"time"

	lua "github.com/yuin/gopher-lua"
)

var ioFunctions = []entry{{"read", read}, {"write", write}}

var osFunctions = []entry{
	{"clock", func(c call) int { c.charge(10); return c.giveNumber(c.config.Clock()) }},
	{"date", date},
	{"time", timeOf},
}

// writeCost is the price of reaching the output, on top of one instruction a byte.
const writeCost = 200

func (c call) output(text string) {
	c.charge(writeCost + len(text))
	if _, err := io.WriteString(c.config.Out, text); err != nil {
		c.fail("cannot write the output: %s", err)
	}
}

func printLine(c call) int {
	line := builder{machine: c.machine}
	for i := 1; i <= c.GetTop(); i++ {
		if i > 1 {
			line.add("\t")
		}
		line.add(c.printed(c.Get(i)))
	}
	line.add("\n")
	c.output(line.String())
	return 0
}

func write(c call) int {
	text := builder{machine: c.machine}
	for i := 1; i <= c.GetTop(); i++ {
		text.add(c.text(i))
	}
	c.output(text.String())
	return c.give(lua.LTrue)
}

func timeOf(c call) int {
	c.charge(20)
	moment := c.config.Now()
	if c.has(1) {
		const required, farthest = -1, 1 << 31
		date := c.table(1)
		part := func(name string, otherwise int) int {
			x, ok := c.machine.ToNumber(c.GetField(date, name))
			if ok && -farthest < x && x < farthest {
				return int(x)
			}
			if otherwise == required {
				c.fail("field '%s' missing in date table", name)
			}
			return otherwise
		}
		day, month, year := part("day", required), part("month", required), part("year", required)
		moment = time.Date(year, time.Month(month), day, part("hour", 12), part("min", 0), part("sec", 0), 0, moment.Location())
	}
	return c.giveNumber(float64(moment.Unix()))
}
