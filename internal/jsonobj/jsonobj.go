// Package jsonobj reads and writes JSON objects the way the game's files need:
// field names match in any letter case, null means absent, and keys that we
// don't know survive.
package jsonobj

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
)

// Extra holds the keys of an object that we don't know. It is never changed in place.
type Extra map[string]json.RawMessage

// Field binds a key to the variable that holds its value.
type Field struct {
	key    string
	decode func([]byte) error
	encode func() ([]byte, error) // nil leaves the key out
}

// Bind binds key to *value, and always writes it.
func Bind[T any](key string, value *T) Field {
	return Field{
		key:    key,
		decode: func(data []byte) error { return json.Unmarshal(data, value) },
		encode: func() ([]byte, error) { return json.Marshal(value) },
	}
}

// Optional is Bind for a key that is not written while its value is zero.
func Optional[T comparable](key string, value *T) Field {
	var zero T
	return Bind(key, value).If(*value != zero)
}

// Int is Bind for a whole number. It also reads 2550.0, as scripts write it.
func Int[T ~int](key string, value *T) Field {
	field := Bind(key, value)
	field.decode = func(data []byte) error {
		var number float64
		err := json.Unmarshal(data, &number)
		if err != nil {
			return err
		}
		if math.Abs(number) > math.MaxInt32 {
			return fmt.Errorf("%s is past the limit of ±%d", data, math.MaxInt32)
		}
		*value = T(math.Round(number))
		return nil
	}
	return field
}

// Nested binds key to an object whose fields belong to the enclosing struct.
func Nested(key string, extra *Extra, fields ...Field) Field {
	return Field{
		key:    key,
		decode: func(data []byte) error { return Decode(data, extra, fields...) },
		encode: func() ([]byte, error) { return Encode(*extra, fields...) },
	}
}

// If writes the field only when wanted. It is read either way.
func (f Field) If(wanted bool) Field {
	if !wanted {
		f.encode = nil
	}
	return f
}

// Decode fills the fields from a JSON object and puts the other keys in extra.
func Decode(data []byte, extra *Extra, fields ...Field) error {
	var object Extra
	err := json.Unmarshal(data, &object)
	if err != nil {
		return plain(err)
	}
	return object.Decode(extra, fields...)
}

// Decode is the package's Decode for an object that is already split. It uses o up.
func (o Extra) Decode(extra *Extra, fields ...Field) error {
	for _, field := range fields {
		value := o.Find(field.key)
		maps.DeleteFunc(o, func(key string, _ json.RawMessage) bool { return strings.EqualFold(key, field.key) })
		if value == nil {
			continue
		}
		err := field.decode(value)
		if err != nil {
			return fmt.Errorf("%s: %w", field.key, plain(err))
		}
	}
	*extra = nil
	for key, value := range o {
		// The form that Encode writes, so that a saved header equals the one read.
		o[key], _ = json.Marshal(value) // value was just parsed
		*extra = o
	}
	return nil
}

// Find returns the value of key in any letter case, or nil if it is absent or null.
func (o Extra) Find(key string) json.RawMessage {
	value := o[key]
	if isNull(value) {
		value = nil
		found := ""
		for other, candidate := range o {
			if other > found && strings.EqualFold(other, key) && !isNull(candidate) {
				found, value = other, candidate
			}
		}
	}
	return value
}

func isNull(value json.RawMessage) bool { return value == nil || string(value) == "null" }

// Encode writes the fields in order, then the extra keys sorted.
func Encode(extra Extra, fields ...Field) ([]byte, error) {
	var members [][]byte
	add := func(key string, value []byte) {
		name, _ := json.Marshal(key) // a string always marshals
		members = append(members, slices.Concat(name, []byte(":"), value))
	}
	for _, field := range fields {
		if field.encode == nil {
			continue
		}
		value, err := field.encode()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", field.key, err)
		}
		add(field.key, value)
	}
	for _, key := range slices.Sorted(maps.Keys(extra)) {
		add(key, extra[key])
	}
	return slices.Concat([]byte("{"), bytes.Join(members, []byte(",")), []byte("}")), nil
}

// plain rewords a type error, whose own text speaks of Go's types.
func plain(err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("a JSON %s does not belong here", wrong.Value)
	}
	return err
}
