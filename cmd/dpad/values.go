package main

import (
	"errors"
	"fmt"
	"image"
	"os"
	"strconv"
	"strings"

	"doodlepad/levelio/chunk"
)

var timesToComma = strings.NewReplacer("x", ",", "X", ",", "×", ",")

// numbers reads whole numbers between commas or an x, as in 0,6,48,42 or 800x600. It gives nil for anything else.
func numbers(text string) (values []int) {
	for field := range strings.SplitSeq(timesToComma.Replace(text), ",") {
		value, err := strconv.Atoi(strings.TrimSpace(field))
		if err != nil || value < -chunk.MaxCoordinate || value > chunk.MaxCoordinate {
			return nil
		}
		values = append(values, value)
	}
	return values
}

func parseSize(text string) (image.Point, error) {
	n := numbers(text)
	if len(n) == 2 && n[0] > 0 && n[1] > 0 {
		return image.Pt(n[0], n[1]), nil
	}
	return image.Point{}, fmt.Errorf("%.40q is not a size: write WxH, such as 2550x3300", text)
}

// parseBox reads X,Y,W,H, or W,H at the origin.
func parseBox(text string) (image.Rectangle, error) {
	n := numbers(text)
	if len(n) == 2 {
		n = append([]int{0, 0}, n...)
	}
	if len(n) != 4 || n[2] < 0 || n[3] < 0 {
		return image.Rectangle{}, fmt.Errorf("%.40q is not a rectangle: write X,Y,W,H or W,H", text)
	}
	return image.Rect(n[0], n[1], n[0]+n[2], n[1]+n[3]), nil
}

// checkOutput keeps a variable that is not set from turning -o OUT into a change of the original.
func checkOutput(path string) error {
	if path == "" {
		return errors.New("the name is empty")
	}
	return nil
}

// namesFolder reports whether a path is that of a folder, or ends as only a folder's does.
func namesFolder(path string) bool {
	return isFolder(path) || path != "" && os.IsPathSeparator(path[len(path)-1])
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// validBy makes a parser a flag's Validator, so that an action can rely on the flag's value.
func validBy[T any](parse func(string) (T, error)) func(string) error {
	return func(text string) error {
		_, err := parse(text)
		return err
	}
}

// valid returns the value of a flag that validBy has checked, or zero if it is not set.
func valid[T any](value T, _ error) T { return value }
