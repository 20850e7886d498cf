package selection

import (
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"

	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/tools/piece"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
)

func askScale(t *drawtab.Tab) {
	old := t.Selection().Box().Size()
	width, height := ui.NewEntry(strconv.Itoa(old.X)), ui.NewEntry(strconv.Itoa(old.Y))
	proportional := &widget.Check{Text: "Keep the proportions", Checked: true}
	follow := func(typed, other *ui.Entry, typedWas, otherWas int) {
		typed.OnChanged = func(text string) {
			length, err := scaledLength(text, typedWas)
			if err == nil && proportional.Checked && t.Shell.Canvas().Focused() == typed {
				other.SetText(strconv.Itoa(max((length*otherWas+typedWas/2)/typedWas, 1)))
			}
		}
	}
	follow(width, height, old.X, old.Y)
	follow(height, width, old.Y, old.X)
	var size image.Point
	readSize := func() (err error) {
		size.X, err = scaledLength(width.Text, old.X)
		if err == nil {
			size.Y, err = scaledLength(height.Text, old.Y)
		}
		return err
	}
	content := ui.Fields(ui.Row("Width", width), ui.Row("Height", height), ui.Row("", proportional),
		ui.Row("", ui.NewHint("In pixels, or a percentage such as 200%.")))
	scale := shell.Choice{Label: "Scale", Enter: true, Check: readSize, Do: func() { t.Selection().Scale(size) }}
	t.Shell.Show("Scale Selection", 380, content, shell.Cancel, scale).Focus(width)
}

// scaledLength reads a length in pixels, or as a percentage of an old one.
func scaledLength(text string, old int) (int, error) {
	number, isPercentage := strings.CutSuffix(strings.TrimSuffix(strings.ToLower(strings.TrimSpace(text)), "px"), "%")
	length, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if isPercentage {
		length *= float64(old) / 100
	}
	if valid := length > 0 && length <= piece.MaxSide; err != nil || !valid {
		return 0, fmt.Errorf("“%s” is not a size from 1 to 1,048,576 pixels", words.OneLine(text, 20))
	}
	return max(int(math.Round(length)), 1), nil
}
