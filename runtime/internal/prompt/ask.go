package prompt

// enter hands an entry to the session, and answers its io.read from the terminal or the pipe.
func (f *frontEnd) enter(entry string) {
	f.session.EnterAsking(entry, func(question string) (string, error) {
		if f.console == nil {
			return f.readLine("")
		}
		f.answering = true
		defer func() { f.answering = false }()
		f.midLine.Store(false)
		return f.console.ReadAnswer(question)
	})
}
