package palette

import "testing"

func TestPresetsUseNoOpacity(t *testing.T) {
	for _, preset := range Presets() {
		for _, swatch := range preset.Palette {
			if swatch.Color.A != 0xff {
				t.Errorf("%s: %s is %v", preset.Name, swatch.Name, swatch.Color)
			}
		}
	}
}
