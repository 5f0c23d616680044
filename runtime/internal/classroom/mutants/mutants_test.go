package mutants

import (
	"fmt"
	"strings"
	"testing"

	"terrarium/runtime/internal/lua/syntax"
)

func TestEachKindOfChangeIsMadeAndStillParses(t *testing.T) {
	const source = "Fox.look = 'fox'\nfunction f(a) -- 1 < 2\n  if (a) --[[ + ]] <= 0.5 and not a then\n    print('3 == 4',\n a+-a)\n  end\n  return true\nend"
	var got []string
	for _, m := range Of("f.lua", source) {
		got = append(got, fmt.Sprint(m.Line, " ", m))
		if _, err := syntax.Parse(m.Text()); err != nil || m.Text() == source {
			t.Errorf("%v: %v", m, err)
		}
	}
	const want = `3 > for <=: if (a) --[[ + ]] > 0.5 and not a then
3 < for <=: if (a) --[[ + ]] < 0.5 and not a then
3 1.5 for 0.5: if (a) --[[ + ]] <= 1.5 and not a then
3 or for and: if (a) --[[ + ]] <= 0.5 or not a then
3 without not: if (a) --[[ + ]] <= 0.5 and a then
4 without: print('3 == 4', a+-a)
5 - for +: a--a)
7 without: return true
7 false for true: return false`
	if text := strings.Join(got, "\n"); text != want {
		t.Errorf("got\n%s", text)
	}
}
