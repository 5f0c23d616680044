package likeness

import "testing"

func TestFingerprint(t *testing.T) {
	const original = `local function free(world, place) return world:get(place):is(Flower) and 1 or "no" end`
	of := func(text string) string { return Fingerprint(map[string]string{"a.lua": text}) }
	for text, same := range map[string]bool{
		"-- mine\nlocal function ok(w, p)\n  return w:get(p):is(Flower) and 1 or 'no'; --[[ x ]]\nend": true,
		`local function free(world, place) return world:get(place):is(Rock) and 1 or "no" end`:         false,
		`local function free(world, place) return world:remove(place):is(Flower) and 1 or "no" end`:    false,
		`local function free(world, place) return place:get(world):is(Flower) and 1 or "no" end`:       false,
		`local function free(world, place) return world:get(place):is(Flower) and 2 or "no" end`:       false,
	} {
		if got := of(text) == of(original); got != same {
			t.Errorf("same = %v for %s", got, text)
		}
	}
	for _, text := range []string{"", "-- nothing yet", `x = "unclosed`} {
		if of(text) != "" {
			t.Errorf("%q has a fingerprint", text)
		}
	}
}
