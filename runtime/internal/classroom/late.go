package classroom

import (
	"fmt"
	"math"
	"time"

	"terrarium/runtime/internal/classroom/download"
	"terrarium/runtime/internal/classroom/report"
	"terrarium/runtime/internal/words"
)

// Deadline takes Percent of the full marks off for each day begun after Due. A zero Due is none.
type Deadline struct {
	Due     time.Time
	Percent float64
}

const shownTime = "2006-01-02 15:04"

// daysLate counts by the calendar, so that a change of the clocks costs nobody a day.
func (d Deadline) daysLate(at time.Time) int {
	days := max(0, int(at.Sub(d.Due).Hours()/24)-1)
	for at.After(d.Due.AddDate(0, 0, days)) {
		days++
	}
	return days
}

// judgeLateness believes a system's own time. A file's date may be that of copying it, so it
// counts only where the dates of the class differ, and always with a note.
func (c Class) judgeLateness(entry *report.Entry, s *download.Submission, work download.Work) {
	if c.Due.IsZero() || len(work.Files) == 0 {
		return
	}
	at, source := work.HandedIn, "handed in on"
	if at.IsZero() && c.Sheet != nil && len(s.People) > 0 {
		at = c.Sheet.HandedIn(s.People[0])
	}
	byFileDate := at.IsZero() && c.Download.DatesDiffer
	if byFileDate {
		at, source = work.Dated, "the file is dated"
	}
	days := 0
	switch {
	case s.System == download.Canvas && !s.Late: // Canvas knows each student's own due date
		return
	case s.Late && !at.After(c.Due):
		days = 1
		entry.Notes = append(entry.Notes, "Canvas marks this as late, but not by how much; one day was counted")
		entry.Doubts = append(entry.Doubts, "check in Canvas how late it was")
	case at.IsZero():
		entry.Doubts = append(entry.Doubts, UnknownTime)
	case at.After(c.Due):
		days = c.daysLate(at)
		entry.Notes = append(entry.Notes, fmt.Sprintf("%s late: %s %s", words.Count(days, "day"), source, at.Local().Format(shownTime)))
		if byFileDate {
			entry.Doubts = append(entry.Doubts, "its lateness goes by the file's date, which copying can change")
		}
	}
	entry.Late, entry.Penalty = days > 0, min(100, math.Round(float64(days)*c.Percent*1e6)/1e6)
}

// UnknownTime is the doubt about work to which a deadline could not be applied.
const UnknownTime = "nothing shows when it was handed in, so it counts as on time"
