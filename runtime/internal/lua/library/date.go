package library

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// dateLayouts are the fields of C's strftime that Go has a layout for.
var dateLayouts = map[byte]string{
	'a': "Mon", 'A': "Monday", 'b': "Jan", 'B': "January", 'c': time.ANSIC, 'd': "02", 'D': "01/02/06", 'e': "_2",
	'F': time.DateOnly, 'h': "Jan", 'H': "15", 'I': "03", 'j': "002", 'm': "01", 'M': "04", 'p': "PM", 'r': "03:04:05 PM",
	'R': "15:04", 'S': "05", 'T': time.TimeOnly, 'x': "01/02/06", 'X': time.TimeOnly, 'y': "06", 'Y': "2006", 'z': "-0700",
	'Z': "MST", 'n': "\n", 't': "\t", '%': "%",
}

func date(c call) int {
	c.charge(50)
	moment := c.config.Now()
	if c.has(2) {
		const farthest = 1 << 45
		if !(math.Abs(c.number(2)) < farthest) {
			c.bad(2, "time out-of-bounds")
		}
		moment = time.Unix(int64(c.integer(2)), 0).In(moment.Location())
	}
	rest, universal := strings.CutPrefix(c.textOr(1, "%c"), "!")
	if universal {
		moment = moment.In(time.FixedZone("GMT", 0))
	}
	if rest == "*t" {
		return c.give(c.dateTable(moment))
	}
	text := builder{machine: c.machine}
	for {
		plain, field, found := strings.Cut(rest, "%")
		if text.add(plain); !found {
			return c.giveText(text.String())
		}
		c.charge(30)
		written := ""
		if field != "" {
			written = dateField(moment, field[0])
		}
		if written == "" {
			c.bad(1, "invalid conversion specifier '%"+abridged(field)+"'")
		}
		text.add(written)
		rest = field[1:]
	}
}

// dateField returns "" for a letter that names no field.
func dateField(moment time.Time, letter byte) string {
	fromSunday := int(moment.Weekday())
	fromMonday := (fromSunday + 6) % 7
	year, week := moment.ISOWeek()
	twoDigits := func(n int) string { return fmt.Sprintf("%02d", n) }
	switch letter {
	case 'C':
		return twoDigits(moment.Year() / 100)
	case 'g':
		return twoDigits(year % 100)
	case 'G':
		return strconv.Itoa(year)
	case 'u':
		return strconv.Itoa(fromMonday + 1)
	case 'w':
		return strconv.Itoa(fromSunday)
	case 'U':
		return twoDigits((moment.YearDay() + 6 - fromSunday) / 7)
	case 'V':
		return twoDigits(week)
	case 'W':
		return twoDigits((moment.YearDay() + 6 - fromMonday) / 7)
	}
	return moment.Format(dateLayouts[letter])
}

func (c call) dateTable(moment time.Time) *lua.LTable {
	c.charge(150)
	numbers := []int{moment.Year(), int(moment.Month()), moment.Day(), moment.Hour(), moment.Minute(), moment.Second(), int(moment.Weekday()) + 1, moment.YearDay()}
	table := c.CreateTable(0, len(numbers)+1)
	for i, name := range strings.Fields("year month day hour min sec wday yday") {
		table.RawSetString(name, whole(numbers[i]))
	}
	table.RawSetString("isdst", lua.LBool(moment.IsDST()))
	return table
}
