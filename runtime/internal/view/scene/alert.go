package scene

// Alert is news that stays in sight for as long as it holds, such as a broken file. Prints never
// push it away.
type Alert struct {
	Line // one line, which a view may cut short
	// Detail is the whole story, in several lines of fixed-width text, for a view to show on request.
	Detail  string   `json:"detail,omitempty"`
	Actions []Action `json:"actions,omitempty"`
}
