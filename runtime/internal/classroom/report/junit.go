package report

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/words"
)

type junitSuite struct {
	XMLName    xml.Name        `xml:"testsuite"`
	Name       string          `xml:"name,attr"`
	Tests      int             `xml:"tests,attr"`
	Failures   int             `xml:"failures,attr"`
	Errors     int             `xml:"errors,attr"`
	Time       int             `xml:"time,attr"`
	Properties []junitProperty `xml:"properties>property"`
	Cases      []junitCase     `xml:"testcase"`
}

type junitProperty struct {
	Name  string `xml:"name,attr"`
	Value string `xml:"value,attr"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Time    int           `xml:"time,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
}

type junitProblem struct {
	Type    result.Status `xml:"type,attr"`
	Message string        `xml:"message,attr"`
	Detail  string        `xml:",chardata"`
}

func beginJUnit(w io.Writer, h Heading) {
	fmt.Fprint(w, xml.Header, `<testsuites name="`)
	xml.EscapeText(w, []byte(h.Title))
	fmt.Fprint(w, "\" time=\"0\">\n")
}

// addJUnit tells only what a student may know, since a CI system shows the file to its students.
// Every time is 0: some readers need one, and a true one would differ between runs and leak hidden checks.
func addJUnit(w io.Writer, h Heading, student Entry) {
	suite := junitSuite{Name: student.Name, Tests: len(student.Outcomes), Properties: []junitProperty{{"status", string(student.Status())}}}
	_, maximum := student.Score()
	if score, given := student.Mark(); given {
		suite.Properties = append(suite.Properties, junitProperty{"score", fmt.Sprint(score)}, junitProperty{"max_score", fmt.Sprint(maximum)})
	}
	for _, outcome := range student.Outcomes {
		outcome = outcome.ForStudent()
		one := junitCase{Name: outcome.Name, Class: h.Name + "." + student.Name}
		headline, _, _ := strings.Cut(words.Printable(outcome.Message), "\n")
		problem := &junitProblem{outcome.Status, headline, outcome.Explain(feedbackWidth)}
		switch outcome.Status {
		case result.Passed:
		case result.GraderError, result.Unreadable:
			one.Error = problem
			suite.Errors++
		default:
			one.Failure = problem
			suite.Failures++
		}
		suite.Cases = append(suite.Cases, one)
	}
	// The encoder replaces what XML cannot hold, and w keeps any error in writing.
	encoder := xml.NewEncoder(w)
	encoder.Indent("  ", "  ")
	encoder.Encode(suite)
	fmt.Fprintln(w)
}

func endJUnit(w io.Writer) { fmt.Fprintln(w, "</testsuites>") }
