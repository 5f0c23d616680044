package records

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"terrarium/runtime/internal/words"
)

// Hand is the cards as text: "3 3 8 8".
func (r Record) Hand() string { return strings.Trim(fmt.Sprint(r.Cards), "[]") }

// WriteCSV writes rounds for a spreadsheet.
func WriteCSV(w io.Writer, records []Record) error {
	out := csv.NewWriter(w)
	// A failed Write fails every later one, and Error reports it.
	_ = out.Write([]string{"player", "cards", "target", "start", "end", "seconds", "answer", "result", "tries", "hints", "paused", "entered", "opponent"})
	for _, r := range records {
		_ = out.Write([]string{
			words.Cell(r.Player), r.Hand(), strconv.Itoa(r.Target),
			r.Start.Format(time.RFC3339), r.End.Format(time.RFC3339), strconv.FormatFloat(r.Duration.Seconds(), 'f', 3, 64),
			words.Cell(r.Answer), string(r.Result), strconv.Itoa(r.Tries), strconv.Itoa(r.Hints),
			strconv.FormatBool(r.Paused), strconv.FormatBool(r.Entered), words.Cell(r.Opponent),
		})
	}
	out.Flush()
	return out.Error()
}

// WriteCSVFile starts with a byte order mark, without which Excel garbles names outside ASCII.
func WriteCSVFile(w io.Writer, records []Record) error {
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	return WriteCSV(w, records)
}

// WriteJSON writes rounds as a list of objects, whose keys are the columns of WriteCSV.
func WriteJSON(w io.Writer, records []Record) error {
	type round struct {
		Player   string  `json:"player"`
		Cards    []int   `json:"cards"`
		Target   int     `json:"target"`
		Start    string  `json:"start"`
		End      string  `json:"end"`
		Seconds  float64 `json:"seconds"`
		Answer   string  `json:"answer"`
		Result   string  `json:"result"`
		Tries    int     `json:"tries"`
		Hints    int     `json:"hints"`
		Paused   bool    `json:"paused"`
		Entered  bool    `json:"entered"`
		Opponent string  `json:"opponent"`
	}
	rounds := make([]round, len(records))
	for i, r := range records {
		rounds[i] = round{
			r.Player, r.Cards, r.Target, r.Start.Format(time.RFC3339), r.End.Format(time.RFC3339),
			float64(r.Duration.Milliseconds()) / 1000, r.Answer, string(r.Result), r.Tries, r.Hints, r.Paused, r.Entered, r.Opponent,
		}
	}
	out := json.NewEncoder(w)
	out.SetIndent("", "  ")
	return out.Encode(rounds)
}
