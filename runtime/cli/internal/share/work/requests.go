package work

import (
	"time"

	"terrarium/runtime/internal/view/request"
)

// file travels as text or as bytes (see page/shared/contents.js).
type file struct {
	Name   string `json:"name"`
	Text   string `json:"text,omitempty"`
	Base64 []byte `json:"base64"`
}

// Requests answers page/shared/work.js.
func (p Page) Requests() request.Table {
	return request.Table{
		"work-pack": request.To(func(asked struct{ Student string }) (packed file, err error) {
			packed.Name, packed.Base64, err = p.Pack(asked.Student, time.Now())
			return packed, err
		}),
		"work-unpack": request.To(func(chosen file) (map[string][]byte, error) {
			return p.Unpack(chosen.Name, append(chosen.Base64, chosen.Text...))
		}),
	}
}
