package scene

// Listing is a script's source during a walk through what it did.
type Listing struct {
	File  string       `json:"file"`
	Lines []SourceLine `json:"lines"`
	// Current is the number of the line that is about to run; 0 for none.
	Current int `json:"current"`
	// Outcome says what came of that line.
	Outcome Line `json:"outcome"`
	// Calls names the calls that led there, outermost first.
	Calls     []string `json:"calls,omitempty"`
	Variables []Field  `json:"variables,omitempty"`
}

// SourceLine is one line of a Listing.
type SourceLine struct {
	Number int    `json:"number"`
	Text   string `json:"text"`
	Ran    bool   `json:"ran,omitempty"`
}

// LineAction is the ID of the Do event that a click on a SourceLine sends, with its number as Step.
const LineAction = "why-line"
