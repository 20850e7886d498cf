package jsonobj

import (
	"bytes"
	"strings"
	"testing"
)

type sample struct {
	title             string
	width, depth      int
	hidden            bool
	extra, innerExtra Extra
}

func (s *sample) fields() []Field {
	return []Field{
		Bind("title", &s.title), Int("width", &s.width), Optional("hidden", &s.hidden),
		Nested("inner", &s.innerExtra, Int("depth", &s.depth)),
	}
}

func rewrite(data []byte) ([]byte, error) {
	var s sample
	if err := Decode(data, &s.extra, s.fields()...); err != nil {
		return nil, err
	}
	return Encode(s.extra, s.fields()...)
}

var rewritten = map[string]string{
	`{"Title":"a","WIDTH":2550.0,"hidden":true}`:  `{"title":"a","width":2550,"hidden":true,"inner":{"depth":0}}`,
	`{"Title":"other","title":"exact"}`:           `{"title":"exact","width":0,"inner":{"depth":0}}`,
	`{"Title":"other","title":null,"inner":null}`: `{"title":"other","width":0,"inner":{"depth":0}}`,
	`{"z": [1, 1e400], "inner":{"New":null}, "A": "été"}`: `{"title":"","width":0,` +
		`"inner":{"depth":0,"New":null},"A":"été","z":[1,1e400]}`,
}

func TestKeysMatchInAnyCaseAndUnknownOnesSurvive(t *testing.T) {
	for in, want := range rewritten {
		if got, err := rewrite([]byte(in)); string(got) != want {
			t.Errorf("%s became %s (%v), not %s", in, got, err, want)
		}
	}
}

func TestErrorsNameTheKey(t *testing.T) {
	for in, want := range map[string]string{
		`{"title":5}`:               "title: a JSON number does not belong here",
		`{"inner":{"depth":"two"}}`: "inner: depth: a JSON string does not belong here",
		`{"width":1e10}`:            "width: 1e10 is past the limit",
	} {
		if _, err := rewrite([]byte(in)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s gave %v", in, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for in := range rewritten {
		f.Add([]byte(in))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		once, err := rewrite(data)
		if err != nil {
			return
		}
		if twice, err := rewrite(once); !bytes.Equal(once, twice) {
			t.Errorf("%s became %s (%v)", once, twice, err)
		}
	})
}
