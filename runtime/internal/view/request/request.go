// Package request is the page's calls that get an answer. Events may be dropped when the world is
// busy, and a request never is. It knows no transport: a server and a worker both pass JSON through it.
package request

import (
	"encoding/json"
	"fmt"
)

// Largest is the most bytes of JSON in one request. It has room for the largest script, escaped.
const Largest = 8 << 20

// Handler answers one kind of request. Several may run at once.
type Handler func(question []byte) (answer any, err error)

// Table holds handlers by name.
type Table map[string]Handler

// To makes a handler of a plain function.
func To[Question, Answer any](answer func(Question) (Answer, error)) Handler {
	return func(body []byte) (any, error) {
		var question Question
		if err := json.Unmarshal(body, &question); err != nil {
			return nil, fmt.Errorf("the request cannot be read: %w", err)
		}
		return answer(question)
	}
}

// Answer returns JSON, or an error in words for the user.
func (t Table) Answer(name string, question []byte) (answer []byte, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("that failed through a fault of Terrarium's own: %v", fault)
		}
	}()
	handler := t[name]
	if handler == nil {
		return nil, fmt.Errorf("no request is called %.40q", name)
	}
	value, err := handler(question)
	if err != nil {
		return nil, err
	}
	return json.Marshal(value)
}
