package download

import (
	"cmp"
	"regexp"
	"strings"
	"time"

	"terrarium/internal/lazy"
)

// looseDate is a date that a student typed into a name, read with the day first and with the month
// first. A reading that makes no date is zero.
type looseDate [2]time.Time

const monthName = `(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?`

// The layouts of a form take its groups, joined by spaces.
var dateForms = []struct {
	pattern              func() *regexp.Regexp
	dayFirst, monthFirst string
}{
	{lazy.Regexp(`\b(\d\d?)[-. ](\d\d?)[-. ](?:20)?(\d\d)\b`), "2 1 06", "1 2 06"},
	{lazy.Regexp(`(?:\b|\D)(20\d{6})\b`), "20060102", "20060102"},
	{lazy.Regexp(`\b` + monthName + `[-. ]*(\d\d?)(?:st|nd|rd|th)?\b`), "Jan 2", "Jan 2"},
	{lazy.Regexp(`\b(\d\d?)(?:st|nd|rd|th)?[-. ]*` + monthName + `\b`), "2 Jan", "2 Jan"},
	{lazy.Regexp(`(\d\d?)月(\d\d?)`), "1 2", "1 2"},
	{lazy.Regexp(`\b(\d\d?)-(\d\d?)\b`), "2 1", "1 2"},
}

func looseDateIn(name string) (d looseDate) {
	name = strings.ToLower(strings.ReplaceAll(name, "_", " "))
	for _, form := range dateForms {
		for _, m := range form.pattern().FindAllStringSubmatch(name, -1) { // the last, since a student's number may come before it
			var found looseDate
			found[0], _ = time.Parse(form.dayFirst, strings.Join(m[1:], " "))
			found[1], _ = time.Parse(form.monthFirst, strings.Join(m[1:], " "))
			d = cmp.Or(found, d)
		}
		if d != (looseDate{}) {
			break
		}
	}
	return d
}

// compare is positive if d is the later. It is unclear if that depends on how the two are read.
func (d looseDate) compare(other looseDate) (order int, unclear bool) {
	const halfAYear = 183 * 24 * time.Hour
	for way, a := range d {
		b := other[way]
		if a.IsZero() || b.IsZero() || (a.Year() == 0) != (b.Year() == 0) {
			continue
		}
		thisWay := a.Compare(b)
		if a.Year() == 0 && a.Sub(b).Abs() > halfAYear { // January follows December
			thisWay = -thisWay
		}
		if order*thisWay < 0 {
			return 0, true
		}
		order = thisWay
	}
	return order, false
}
