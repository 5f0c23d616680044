package library

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/library/pattern"
	"terrarium/runtime/internal/lua/vm"
)

type patternKey struct {
	text    string
	anchors bool
}

// compiled returns a pattern, from a small cache. The price is the same either way.
func (c call) compiled(text string, anchors bool) *pattern.Pattern {
	const mostCached, longestCached, bytesPerItem = 64, 128, 80
	c.charge(10 + len(text))
	if len(text) > longestCached {
		c.charge(bytesPerItem * len(text) / vm.BytesPerInstruction)
		return pattern.Compile(text, anchors)
	}
	key := patternKey{text, anchors}
	found := c.patterns[key]
	if found == nil {
		if c.patterns == nil || len(c.patterns) == mostCached {
			c.patterns = map[patternKey]*pattern.Pattern{}
		}
		found = pattern.Compile(text, anchors)
		c.patterns[key] = found
	}
	return found
}

// matcher reads the subject and the pattern that every search begins with.
func (c call) matcher(anchors bool) pattern.Matcher {
	return pattern.Matcher{Subject: c.text(1), Pattern: c.compiled(c.text(2), anchors), Meter: c.machine}
}

func (c call) search(m *pattern.Matcher, from int) bool {
	found, err := m.Find(from)
	if err != nil {
		c.fail("%s", err)
	}
	return found
}

// capture returns a capture by its index. A pattern without any captures all that it matches.
func (c call) capture(m *pattern.Matcher, index int) lua.LValue {
	switch captures := m.Captures(); {
	case index == 0 && len(captures) == 0:
		return c.part(m.Subject[m.Start:m.End], m.Subject)
	case index >= len(captures):
		c.fail("invalid capture index")
	case captures[index].Unfinished:
		c.fail("unfinished capture")
	case !captures[index].IsPosition:
		return c.part(m.Subject[captures[index].Start:captures[index].End], m.Subject)
	}
	return whole(m.Captures()[index].Start + 1)
}

func (c call) giveCaptures(m *pattern.Matcher, atLeast int) int {
	count := max(len(m.Captures()), atLeast)
	for index := range count {
		c.Push(c.capture(m, index))
	}
	return count
}

// start reads the optional position at which a search begins, as an offset.
func (c call) start(subject string) int {
	return max(0, min(fromStart(c.integerOr(3, 1), len(subject))-1, len(subject)))
}

func find(c call) int {
	subject, sought := c.text(1), c.text(2)
	from := c.start(subject)
	if lua.LVAsBool(c.Get(4)) || pattern.IsLiteral(sought) {
		offset := strings.Index(subject[from:], sought)
		if offset < 0 {
			c.charge(2 + (len(subject)-from+len(sought))/8)
			return c.give(lua.LNil)
		}
		c.charge(2 + (offset+len(sought))/8)
		return c.give(whole(from+offset+1), whole(from+offset+len(sought)))
	}
	m := c.matcher(true)
	if !c.search(&m, from) {
		return c.give(lua.LNil)
	}
	return c.give(whole(m.Start+1), whole(m.End)) + c.giveCaptures(&m, 0)
}

func match(c call) int {
	m := c.matcher(true)
	if !c.search(&m, c.start(m.Subject)) {
		return c.give(lua.LNil)
	}
	return c.giveCaptures(&m, 1)
}

// after returns where to look for the next match: past this one, and past a byte if it is empty.
func after(m *pattern.Matcher) int { return max(m.End, m.Start+1) }

func matchEach(c call) int {
	c.charge(40)
	m, from := c.matcher(false), lua.UpvalueIndex(1)
	return c.give(keeping(lua.LNumber(0), c.function(func(c call) int {
		if !c.search(&m, int(c.Get(from).(lua.LNumber))) {
			return 0
		}
		c.Replace(from, lua.LNumber(after(&m)))
		return c.giveCaptures(&m, 1)
	})))
}

func substitute(c call) int {
	m := c.matcher(true)
	most := c.integerOr(4, len(m.Subject)+1)
	if m.Pattern.Anchored {
		most = min(most, 1)
	}
	replacement := c.Get(3)
	template, isText := c.asText(replacement)
	if !isText && replacement.Type() != lua.LTTable && replacement.Type() != lua.LTFunction {
		c.bad(3, "string/function/table expected")
	}
	result := builder{machine: c.machine}
	count, copied := 0, 0
	for from := 0; count < most && c.search(&m, from); from = after(&m) {
		c.charge(3)
		result.add(m.Subject[copied:m.Start])
		if isText {
			c.expand(&result, template, &m)
		} else {
			result.add(c.lookUp(replacement, &m))
		}
		count, copied = count+1, m.End
	}
	result.add(m.Subject[copied:])
	return c.give(lua.LString(result.String()), whole(count))
}

// expand adds a replacement in which %0 to %9 stand for the match and its captures.
func (c call) expand(result *builder, template string, m *pattern.Matcher) {
	for {
		plain, rest, found := strings.Cut(template, "%")
		result.add(plain)
		if !found {
			return
		}
		c.charge(2)
		switch {
		case rest == "":
			result.add("\x00") // as Lua 5.1 does
			return
		case rest[0] == '0':
			result.add(m.Subject[m.Start:m.End])
		case '1' <= rest[0] && rest[0] <= '9':
			text, _ := c.asText(c.capture(m, int(rest[0]-'1')))
			result.add(text)
		default:
			result.add(rest[:1])
		}
		template = rest[1:]
	}
}

// lookUp asks a table or a function what replaces a match.
func (c call) lookUp(source lua.LValue, m *pattern.Matcher) string {
	c.charge(6)
	if source.Type() == lua.LTTable {
		c.Push(c.machine.Index(source, c.capture(m, 0)))
	} else {
		c.Push(source)
		c.Call(c.giveCaptures(m, 1), 1)
	}
	value := c.Get(-1)
	c.Pop(1)
	if lua.LVIsFalse(value) {
		return m.Subject[m.Start:m.End]
	}
	text, ok := c.asText(value)
	if !ok {
		c.fail("invalid replacement value (a %s)", vm.TypeName(c.LState, value))
	}
	return text
}
