package doodads

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
)

// The types of an option.
const (
	Bool = "bool"
	Str  = "str"
	Int  = "int"
)

// OptionTypes lists the types of an option.
var OptionTypes = []string{Bool, Int, Str}

// ParseDefault is ParseValue, but no text is the type's zero.
func ParseDefault(optionType, text string) (json.RawMessage, error) {
	return ParseValue(optionType, cmp.Or(text, ValueText(optionType, nil)))
}

// ParseValue turns what a user has typed into the value of an option of that type.
func ParseValue(optionType, text string) (json.RawMessage, error) {
	switch optionType {
	case Bool:
		value, err := strconv.ParseBool(strings.ToLower(strings.TrimSpace(text)))
		if err != nil {
			return nil, fmt.Errorf("%.40q is not true or false", text)
		}
		return json.Marshal(value)
	case Int:
		value, err := strconv.ParseInt(strings.TrimSpace(text), 10, 32)
		if err != nil {
			return nil, fmt.Errorf("%.40q is not a whole number within ±2,147,483,647", text)
		}
		return json.Marshal(value)
	case Str:
		return json.Marshal(text)
	}
	return nil, fmt.Errorf("%.40q is not a type of option: use bool, str or int", optionType)
}

// ValueText is the reverse of ParseValue. No value is the type's zero.
func ValueText(optionType string, value json.RawMessage) (text string) {
	if json.Unmarshal(value, &text) != nil {
		text = string(value)
	}
	if text == "" {
		return map[string]string{Bool: "false", Int: "0"}[optionType]
	}
	return text
}
